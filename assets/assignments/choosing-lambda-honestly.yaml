format: 1
id: choosing-lambda-honestly
assignment: master
title: Choosing λ honestly
about: About 20 minutes, after lessons 5 and 8.

steps:
  - id: no-penalty
    title: Many useless columns
    setup:
      lab: table
      table:
        source: { settings: { name: height, uselessColumns: 40 } }
        dial: { kind: l1, lambda: 0 }
        panel: null
    say: >-
      Your own table predicts height from {weightCount} [features], of which 40 are dice rolls. It has
      {trainingRows} training rows, and no [penalty] yet.
    question:
      ask: Which number on screen best estimates the mean squared error on new people? Type it.
      answer: validationError
      slips:
        - {
            answer: trainingError,
            feedback: 'That is the training error. The fit has seen those rows, so it is too low.',
          }
    explain: The validation error, {validationError}, comes from rows that the fit has not seen. The training error is only {trainingError}.

  - id: by-training
    title: Choosing by the training error
    setup:
      table: { dial: { lambda: 0.01 } }
    controls: [lambda]
    say: Move **λ**, and compare the two errors.
    question:
      ask: If you chose λ by the training error, which λ would you get?
      options:
        - id: same
          text: The same as by the validation error
          feedback: The validation error is usually lowest with some penalty. The training error never is.
        - id: weakest
          text: The smallest
          right: true
        - id: strongest
          text: The largest
          feedback: A strong penalty sets every weight to zero, and the training error is highest there.
    explain: The training error is always lowest with no penalty, so it cannot choose λ.

  - id: with-penalty
    title: With the lasso
    setup:
      table: { dial: { lambda: 0 } }
    controls: [lambda]
    numbers:
      answer: { measure: validationError, at: { table: { dial: { lambda: 0.1 } } } }
    say: The [lasso] can drop columns, by setting their weights to exactly zero.
    question:
      ask: Set **λ** to 0.1. What is the **Validation error**?
      answer: answer
      hints:
        - Type the value in the box beside the slider, and press Enter.
    explain: The validation error is {answer}, compared with {validationError} with no penalty.

  - id: open-test
    title: One honest test
    marks: 3
    setup:
      table: { panel: choose, choice: { method: cross-validation } }
    controls: [lambda, test]
    say: The panel chooses λ by [cross-validation]. The [test set] is still hidden.
    task:
      do: Use the λ that cross-validation chooses, and get an honest **Test error**.
      goals:
        - { number: testsOpened, atLeast: 1, otherwise: The test set was not opened. }
        - {
            number: testsSpoilt,
            is: 0,
            otherwise: 'λ was changed after the test set was opened, so its error is no longer honest.',
          }
        - {
            number: scoreOverWinner,
            atMost: 1.05,
            otherwise: 'Cross-validation chooses λ = {winningLambda}, and not {lambda}.',
          }
      hints:
        - The order matters. If it goes wrong, restart the step.
      solution: { useWinner: true, openTest: honestly }
    explain: Choose λ first, and then open the test set once. At λ = {lambda} the test error is {testError}.

  - id: kept-noise
    title: What the lasso keeps
    setup:
      table: { dial: { lambda: 0.2 }, panel: null, isSortedBySize: true }
    numbers:
      noise: { measure: nonZeros, of: [dice*] }
    say: The columns of dice rolls have nothing to do with height. This is the [lasso] at λ = {lambda}.
    question:
      ask: How many of the dice columns does your fit keep?
      options:
        - { id: few, text: 2 or fewer, rightWhen: { number: noise, atMost: 2 } }
        - { id: some, text: 3 or 4, right: true }
        - { id: many, text: 5 or more, rightWhen: { number: noise, atLeast: 5 } }
    explain: It keeps {noise}. The lasso cannot tell a true cause from a chance correlation in the training rows.

  - id: best-of-twenty
    title: The best of twenty
    marks: 3
    say: A classmate opens the test set, tries twenty values of λ, and reports the lowest test error.
    question:
      ask: What is wrong with that number, and what should they have done?
      sentences: true
    explain: >-
      One mark each for saying that the test rows helped to choose λ, that the reported error is therefore likely to be
      too low, and that λ should be chosen by validation or cross-validation before the test set is opened once.
