format: 1
id: ridge-and-lasso
assignment: master
title: Ridge and the lasso on a curve
about: About 20 minutes, after lessons 1 to 3.

steps:
  - id: read-ridge
    title: A ridge fit
    setup:
      lab: curve
      curve: { degree: 11, source: { count: 15 }, dial: { kind: l2, lambda: 0 } }
    controls: [lambda]
    numbers:
      answer: { measure: validationError, at: { curve: { dial: { lambda: 0.001 } } } }
      training: { measure: trainingError, at: { curve: { dial: { lambda: 0.001 } } } }
    say: A polynomial of degree {degree} is fitted to your own {trainingRows} points, with no [penalty] yet.
    question:
      ask: Set **λ** to 0.001. What is the **Validation error**?
      answer: answer
      slips:
        - { answer: training, feedback: That is the training error. }
      hints:
        - Type the value in the box beside the slider, and press Enter.
    explain: The validation error is {answer}. It is measured on points that the fit has not seen.

  - id: must-fall
    title: A stronger penalty
    setup:
      curve: { dial: { lambda: 1e-6 } }
    controls: [lambda, objective]
    say: Raise **λ** slowly. Watch the weights, the two errors and the line under the slider.
    question:
      ask: Which of these must fall as λ rises, whatever the data?
      options:
        - id: every-weight
          text: The size of every weight
          feedback: A single weight can grow, or change its sign, while the others shrink.
        - id: training
          text: The training error
          feedback: The penalty pulls the curve away from the training points, so that error rises.
        - id: norm
          text: The sum of the squared weights
          right: true
        - id: validation
          text: The validation error
          feedback: It often falls at first, but a strong penalty makes it rise again.
    explain: Ridge regression penalises the sum of the squared weights, so only that total must fall.

  - id: objective
    title: What the lasso minimises
    marks: 2
    setup:
      curve: { dial: { kind: l1, lambda: 0.002 } }
    say: >-
      This is the [lasso] at λ = {lambda}. Its training error is {trainingError}, and the [L1 norm] of its weights is
      {size}.
    question:
      ask: Calculate the value of the [objective], to three significant figures.
      answer: objective
      slips:
        - { answer: errorPlusSize, feedback: Multiply the norm by λ before you add it. }
        - { answer: price, feedback: That is the penalty alone. Add the training error. }
    explain: The objective is the loss plus λ times the norm, so {trainingError} + {lambda} × {size} = {objective}.

  - id: highest-kept
    title: Exact zeros
    numbers:
      high: { measure: nonZeros, of: [x^9, x^10, x^11] }
      middle: { measure: nonZeros, of: [x^6, x^7, x^8] }
    say: The lasso sets some weights to exactly zero. Each of those is drawn as a circle, with no bar.
    question:
      ask: Which is the highest power that your fit keeps?
      options:
        - { id: high, text: 'x⁹, x¹⁰ or x¹¹', rightWhen: { number: high, atLeast: 1 } }
        - { id: middle, text: 'x⁶, x⁷ or x⁸', rightWhen: { number: middle, atLeast: 1 } }
        - { id: low, text: x⁵ or a lower power, right: true }
    explain: Your fit keeps {nonZeros} of the {weightCount} powers. Which ones it keeps depends on the sample.

  - id: tune-lasso
    title: Tuning the lasso
    marks: 2
    setup:
      curve: { dial: { kind: l2, lambda: 1 } }
    controls: [penalty, lambda]
    say: This ridge fit is nearly flat, so it misses the pattern.
    task:
      do: Choose **L1 (lasso)**. Then set **λ** so that the **Validation error** is within 20% of its lowest.
      goals:
        - has: { curve: { dial: { kind: l1 } } }
          otherwise: The penalty is not the lasso.
        - number: errorOverBest
          atMost: 1.2
          otherwise: The validation error is {validationError}, and it can reach {bestError}.
      hints:
        - The error can have more than one dip, so try the whole slider.
      solution: { set: { curve: { dial: { kind: l1 } } }, useWinner: true }
    explain: The lowest validation error is {bestError}, at λ = {bestLambda}. Another sample would give another λ.

  - id: true-degree
    title: Does the lasso find the degree?
    marks: 3
    setup:
      curve: { dial: { kind: l1, lambda: 0.0001 } }
    controls: [lambda]
    say: A classmate says, “The lasso drops the highest powers first, so it finds the right degree.”
    question:
      ask: Do you agree? Move **λ**, and use your own weights as evidence.
      sentences: true
    explain: >-
      One mark each for disagreeing, for naming a λ where a lower power is zero while a higher one is kept, and for
      saying that the penalty sees only the sizes of the weights, and not their powers.
