format: 1
id: a-classifiers-boundary
assignment: master
title: A classifier’s boundary
about: About 20 minutes, after lessons 11 and 12.

steps:
  - id: weak-penalty
    title: A weak penalty
    setup:
      lab: boundary
      boundary:
        source: { shape: moons, classes: 2, count: 60, noise: 0.2, wrongShare: 0.05 }
        degree: 6
        loss: logistic
        dial: { kind: l2, lambda: 0.01 }
        panel: null
    controls: [lambda]
    numbers:
      answer: { measure: validationError, at: { boundary: { dial: { lambda: 1e-6 } } } }
      training: { measure: trainingError, at: { boundary: { dial: { lambda: 1e-6 } } } }
    say: '[Logistic regression] of degree {degree} is fitted to your own {trainingRows} points. Its error is the [log loss].'
    question:
      ask: Set **λ** to 1e-6. What is the **Validation error**?
      answer: answer
      slips:
        - { answer: training, feedback: That is the training error. }
      hints:
        - Type the value in the box beside the slider, and press Enter.
    explain: The validation error is {answer}, and the training error is only {training}. A large gap is a sign of [overfitting].

  - id: smaller-c
    title: C and λ
    controls: [lambda, objective]
    say: scikit-learn sets the strength of this penalty with [C], and not with λ.
    question:
      ask: What does a smaller C do?
      options:
        - id: weaker
          text: It weakens the penalty, so the norm of the weights rises
          feedback: That is what a smaller λ does. C goes the other way.
        - id: stronger
          text: It strengthens the penalty, so the norm of the weights falls
          right: true
        - id: fewer
          text: It removes terms, so more weights are exactly zero
          feedback: The L2 penalty shrinks weights, and does not set them to zero.
    explain: C is inversely proportional to λ, so a smaller C is a stronger penalty.

  - id: set-c
    title: The norm of the weights
    controls: [lambda, objective]
    numbers:
      answer: { measure: size, at: { boundary: { dial: { lambda: 8.33e-5 } } } }
    say: The line under the slider splits the [objective] into its parts.
    question:
      ask: Set **C** to 100. What is the **Squared L2 norm** of the weights?
      answer: answer
    explain: With {trainingRows} points, C = 100 is λ = 8.33e-5. The squared L2 norm is {answer}, compared with {size} at λ = {lambda}.

  - id: tune
    title: Tuning λ
    marks: 2
    setup:
      boundary: { dial: { lambda: 1e-9 } }
    controls: [lambda]
    say: With almost no penalty, the boundary bends round single points.
    task:
      do: Set **λ** so that the **Validation error** is within 5% of its lowest.
      goals:
        - number: errorOverBest
          atMost: 1.05
          otherwise: The validation error is {validationError}, and it can reach {bestError}.
      solution: { useWinner: true }
    explain: The lowest validation error is {bestError}, at λ = {bestLambda}. Another sample would give another λ.

  - id: few-terms
    title: A boundary with few terms
    marks: 2
    setup:
      boundary: { dial: { lambda: 0.001 } }
    controls: [penalty, lambda]
    say: This boundary uses all {weightCount} terms.
    task:
      do: Choose a penalty and a **λ** that keep at least 1 term, and no more than 5.
      goals:
        - { number: nonZeros, atLeast: 1, atMost: 5, otherwise: 'The fit keeps {nonZeros}.' }
      solution: { set: { boundary: { dial: { kind: l1, lambda: 0.03 } } } }
    explain: A penalty with an L1 part sets weights to exactly zero. Ridge only makes them small.

  - id: confidence
    title: Accuracy and log loss
    marks: 3
    setup:
      boundary: { dial: { lambda: 1e-9 }, panel: scores }
    controls: [lambda]
    say: A classmate says, “Only [accuracy] matters, so there is no need to look at the [log loss].”
    question:
      ask: Compare λ = 1e-9 with λ = 0.001 on the validation set. What does the log loss show that accuracy does not?
      sentences: true
    explain: >-
      One mark each for quoting both measures at both values of λ, for saying that accuracy ignores how confident a
      prediction is, and for saying that the weak penalty gives confident mistakes, which make the log loss large.
