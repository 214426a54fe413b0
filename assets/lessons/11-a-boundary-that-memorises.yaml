format: 1
title: A boundary that memorises
about: How a classifier overfits, and how a penalty smooths its boundary.

steps:
  - id: bend
    title: A line cannot do it
    setup:
      lab: boundary
      seed: 1
      boundary:
        source: { shape: ring, classes: 2, noise: 0.12, count: 80, wrongShare: 0.05 }
        degree: 1
        showValidation: false
        dial: { kind: l2, lambda: 1e-9 }
    controls: [degree]
    numbers:
      before: { measure: trainingMistakes, at: start }
    say: >-
      Each point has two [features], a and b, and a class. Class B makes a ring around class A. The [classifier] gives
      each place a score, and a positive score means B.

      At [degree] 1 the score uses only a and b, so the [decision boundary] is a straight line. It puts
      {trainingMistakes} of the {trainingRows} points in the wrong class. Each of those has a red ring.
    question:
      ask: Degree 2 adds the terms a², ab and b². What can the boundary become?
      options:
        - id: line
          text: A straight line at a better angle
          feedback: Degree 1 could already choose any angle. The new terms let the boundary curve.
        - id: loop
          text: A closed loop around class A
          right: true
        - id: corner
          text: Two straight lines that meet at a corner
          feedback: That would leave one side of the ring open. Look at the shape that it took.
      hints:
        - Where on the plane is a² + b² equal to 0.25?
    task:
      do: Raise **Degree** to **2**.
      goals:
        - { number: degree, is: 2, otherwise: 'The degree is {degree}. Set it to 2.' }
      hints:
        - Drag the **Degree** slider, or select it and use the arrow keys.
      solution: { set: { boundary: { degree: 2 } } }
    explain: >-
      The mistakes fell from {before} to {trainingMistakes}. The model is still [logistic regression]. It has only been given
      more [polynomial terms] to weigh. Some points stay wrong because of [noise], and four have a [wrong label].

  - id: memorise
    title: No mistakes at all
    setup:
      boundary: { degree: 2, showValidation: true }
    controls: [degree]
    numbers:
      before: { measure: mistakes, at: start }
    say: >-
      The hollow points are the [validation set], which the fit never sees. At degree 2 it misclassifies
      {trainingMistakes} training points and {mistakes} validation points.
    question:
      ask: At degree 6 it gets every training point right. What will happen to the validation mistakes?
      options:
        - id: none
          text: They will fall to none too
          feedback: The validation points have noise of their own, which no fit can know in advance.
        - id: same
          text: They will stay about the same
          feedback: To reach one odd point, the boundary takes in a whole area that belongs to the other class.
        - id: more
          text: There will be more
          right: true
      hints:
        - What must the boundary do to reach a point that has a wrong label?
    task:
      do: Raise **Degree** to **6**, and watch the red rings.
      goals:
        - { number: degree, atLeast: 6, otherwise: 'The degree is {degree}. Raise it to 6.' }
      hints:
        - Drag the **Degree** slider, or select it and use the arrow keys.
      solution: { set: { boundary: { degree: 6 } } }
    explain: >-
      The training [accuracy] is {trainingAccuracy}, but the validation mistakes rose from {before} to {mistakes}. The
      boundary has islands and arms that exist for one or two points. It has memorised them, which is [overfitting].

  - id: confident
    title: Certain, and wrong
    setup:
      boundary: { degree: 6 }
    say: >-
      The shading shows the probability of each class. It fades out at 50%, and is deepest where the fit is certain.

      **Validation error** is the [log loss]. Always predicting 50% has a log loss of 0.693. This fit has
      {validationError}, although its validation accuracy is {accuracy}.
    question:
      ask: It is right about three times in four. Why is its log loss so much worse than a guess’s?
      options:
        - id: certain
          text: It is almost certain even where it is wrong
          right: true
        - id: unsure
          text: It is unsure about most points
          feedback: Then most of the plane would be pale, and the log loss would be near 0.693.
        - id: count
          text: The log loss counts the mistakes
          feedback: That is the error rate. The log loss also depends on the probability that each point was given.
      hints:
        - How deep is the colour around the points that have red rings?
    explain: >-
      The [weights] reach {largestWeight}, so a small step across the boundary takes the probability from almost 0 to almost 1.
      A point’s log loss is −log of the probability given to its own class, and that has no limit.

  - id: one-label
    title: One label
    controls: [edit-points]
    say: >-
      A model that has memorised its points depends on every one of them.
    question:
      ask: You change the class of one training point in 80. Where will the predictions change?
      options:
        - id: nowhere
          text: Nowhere, because the other 79 outvote it
          feedback: They would if the penalty were stronger. This fit has enough freedom to follow one point.
        - id: spot
          text: Only in a tiny spot around that point
          feedback: Every term has a value all over the plane, so changing a weight changes the score everywhere.
        - id: wide
          text: Over an area much larger than one point’s share
          right: true
      hints:
        - Can a polynomial change in one place and stay the same in all others?
    task:
      do: Select one filled point, and press Enter or the button with two arrows to change its class.
      goals:
        - number: pointsRelabelled
          is: 1
          otherwise: Change the class of exactly one training point. Press **Restart step** if you have changed or deleted others.
        - number: planeChanged
          atLeast: 0.04
          otherwise: Only {planeChanged} of the plane changed. Give that point its class back, and try one in a crowd of its own class.
      hints:
        - A second press of Enter gives the point its class back.
      solution: { relabelPoint: 3 }
    explain: >-
      Training point {relabelledPoint} is 1.25% of the data, and {planeChanged} of the plane changed class with it. A fit that
      changes this much with its sample has high [variance].

  - id: smooth
    title: A smoother boundary
    controls: [lambda]
    numbers:
      before: { measure: validationError, at: start }
      longBefore: { measure: boundaryLength, at: start }
    say: >-
      Islands and arms need large weights. The [penalty] makes large weights costly, and so far λ has been only {lambda}.
    question:
      ask: You raise λ until the validation error is lowest. What will happen to the training mistakes?
      options:
        - id: none
          text: There will still be none
          feedback: To get them all right, the boundary must reach the points that have wrong labels.
        - id: some
          text: There will be a few
          right: true
        - id: half
          text: About half of the points will be wrong
          feedback: That takes a far larger λ, at which the fit is flat and the validation error is high again.
      hints:
        - Should a good classifier agree with a label that is wrong?
    task:
      do: Raise **λ** until **Validation error** is close to its lowest.
      goals:
        - number: errorOverBest
          atMost: 1.2
          otherwise: The validation error is {validationError}, and it can reach {bestError}.
      hints:
        - Go on until the boundary is one smooth loop. If the colours fade away, you have gone too far.
      solution: { useWinner: true }
    explain: >-
      The validation error fell from {before} to {validationError}, and the fit now accepts {trainingMistakes} training
      mistakes. The boundary was {longBefore} times as long as the plot is wide, and now it is {boundaryLength} times. The
      pale band along it is where the fit is rightly unsure.

  - id: no-end
    title: No penalty at all
    setup:
      boundary: { dial: { lambda: 0 } }
    numbers:
      weak: { measure: largestWeight, at: { boundary: { dial: { lambda: 1e-9 } } } }
      weaker: { measure: largestWeight, at: { boundary: { dial: { lambda: 1e-12 } } } }
    say: >-
      At degree 6 these training points are [separable]: some boundary gets all of them right. The largest weight is {weak} at
      λ = 1e-9, and {weaker} at λ = 1e-12. Now λ is 0, and Shrinkbox shows no weights.
    question:
      ask: Take a fit with no training mistakes, and double its weights and its intercept. What happens?
      options:
        - id: moves
          text: The boundary moves, and makes mistakes
          feedback: The boundary is where the score is zero, and twice zero is still zero.
        - id: lower
          text: The boundary stays, and the training loss falls
          right: true
        - id: nothing
          text: Nothing changes at all
          feedback: The classes stay the same, but every score is twice as far from zero. What does that do to the probabilities?
      hints:
        - Every score doubles, and each already has the correct sign.
    explain: >-
      Doubling always lowers the loss, so no weights are the best, and a solver would raise them for ever. Only the boundary
      settles, and that is what the plot shows. Any λ greater than 0 gives the weights an end.

remember:
  - Polynomial terms let a linear classifier draw a curved boundary, and enough of them let it memorise its points.
  - An overfitted classifier is certain even where it is wrong, which the log loss shows more clearly than the accuracy.
  - A good boundary leaves some training points in the wrong class.
  - On separable classes, logistic regression has no best weights unless it has a penalty.

textbook:
  say: The score z is a polynomial of degree D in the two features. The boundary is where z = 0, and so where p = ½.
  formulas:
    - z = w_0 + \sum_{1 \le i + j \le D} w_{ij} \, a^i b^j
    - p = \frac{1}{1 + e^{-z}}
    - \min_w \; \text{mean log loss} + \lambda \sum w_{ij}^2
  where: Here p is the probability of class B. There are D(D + 3)/2 weights in the penalty, which is 27 at degree 6.

python:
  say: >-
    X has the columns a and b, and y holds the classes. X_val and y_val are the validation set. On 80 points, [C] = 6.25 is
    λ = 0.001. The output is the training accuracy, and then the validation accuracy.
  code: |
    from sklearn import linear_model, pipeline, preprocessing
    fit = pipeline.make_pipeline(preprocessing.PolynomialFeatures(6), linear_model.LogisticRegression(C=6.25)).fit(X, y)
    print(fit.score(X, y), fit.score(X_val, y_val))
