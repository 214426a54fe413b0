export const challenge = {
  'challenge.name': 'The challenge',
  'challenge.invitation': 'Find the hidden truth.',
  'challenge.intro': 'The truth is hidden. Choose the fit that will predict new data best, and commit once.',
  'challenge.levels': 'All levels',
  'challenge.level': '{number}. {title}',
  'challenge.stars': '{stars, number} of {count, number} stars',
  'challenge.unplayed': 'Not played',
  'challenge.typeCode': 'Type a class code…',
  'challenge.scoring':
    'A score is the lowest error within your reach, as a share of yours. Stars come at {thresholds}.',

  'challenge.title.by-hand': 'By hand',
  'challenge.title.strength': 'Choose λ',
  'challenge.title.degree': 'Degree and λ',
  'challenge.title.boundary': 'Two classes',
  'challenge.title.useless': 'Useless columns',
  'challenge.title.scarce': 'Few points',
  'challenge.title.twins': 'Twin columns',
  'challenge.title.blurred': 'Noisy classes',
  'challenge.title.units': 'Odd units',

  'challenge.about.by-hand':
    'Do the solver’s job. Move the three weights to make loss + penalty as small as you can.',
  'challenge.about.strength':
    'These points are a hidden curve plus noise. Find the λ that comes closest to that curve.',
  'challenge.about.degree': 'A new curve, with more bends and more noise. Choose the degree as well as λ.',
  'challenge.about.boundary':
    'A hidden boundary divides two classes, and some points fall on the wrong side. Choose the degree and λ.',
  'challenge.about.useless': 'Only a few of these columns affect the target. Choose the penalty and λ.',
  'challenge.about.scarce':
    'Few points, much noise and a tiny validation set. Choose the degree, the penalty and λ.',
  'challenge.about.twins':
    'Some columns are near copies of each other, and others are useless. There is no validation set. Choose the penalty and λ.',
  'challenge.about.blurred':
    'A more winding boundary, with fewer points and more overlap. Choose the degree, the penalty and λ.',
  'challenge.about.units':
    'Twins, useless columns, and units from tiny to huge. Choose the penalty and λ, and look in the Model menu.',

  'challenge.tip.validation': 'Watch the validation error, or open the Choose λ panel.',
  'challenge.tip.cross-validation': 'Cross-validation, in the Choose λ panel, makes the most of scarce data.',
  'challenge.setting': 'Your setting',
  'challenge.setting.lambda': '{penalty}, {strength}',
  'challenge.setting.degree': 'Degree {degree, number}, {rest}',
  'challenge.setting.elastic': 'Elastic net with {mix} L1',
  'challenge.setting.standardise':
    '{rest}, {isStandardised, select, true {features standardised} other {features not standardised}}',
  'challenge.setting.weights': 'Weights {weights}',
  'challenge.notOpened': 'Could not open that round.',
  'challenge.commit': 'Commit and reveal',
  'challenge.commit.busy': 'Scoring…',
  'challenge.commit.note': 'You commit once. Your fit is then scored on {count, number} hidden test cases.',
  'challenge.commit.refused': 'Nothing was committed. {cause}',
  'challenge.notAllowed': 'This level does not offer that setting.',
  'challenge.code': 'Code for this round:',
  'challenge.code.about': 'It gives every machine this round of the challenge, with the same data.',
  'challenge.truthHidden': 'Bias is measured from the true function, which is no part of a round’s data.',

  'challenge.hand.weight': 'Weight of {term}',
  'challenge.hand.loss': 'Loss {loss}',
  'challenge.hand.penalty': 'Penalty {penalty}',
  'challenge.hand.you': 'You',
  'challenge.hand.solver': 'The solver',
  'challenge.hand.note':
    'The intercept follows by itself. The powers of x are alike, so try raising one weight and lowering another.',

  'challenge.score': 'Score',
  'challenge.scored': 'You scored {score}',
  'challenge.cheer.0': 'Not this time',
  'challenge.cheer.1': 'A fair fit',
  'challenge.cheer.2': 'A good fit',
  'challenge.cheer.3': 'An excellent fit',
  'challenge.newBest': 'Your best yet',
  'challenge.replayed': 'You have already committed to this round. This is that result.',
  'challenge.errors.squared': 'Test error (MSE)',
  'challenge.errors.logistic': 'Test error (log loss)',
  'challenge.errors.objective': 'Loss + penalty',
  'challenge.errors.hint': 'Lower is better. Pick a fit to see it.',
  'challenge.own': 'Your fit',
  'challenge.best': 'Best within reach',
  'challenge.noise': 'The truth itself',
  'challenge.noise.about': 'All of its error is noise.',
  'challenge.trueBoundary': 'True boundary',
  'challenge.again': 'New data',
  'challenge.next': 'Next level',

  'challenge.advice.none': 'No other choice would have done as much as 1% better.',
  'challenge.advice.weights':
    'The solver’s weights for x, x² and x³ are {weights}. No others make loss + penalty smaller.',
  'challenge.advice.stronger': 'Your penalty was too weak. With {strength}, you would have scored {score}.',
  'challenge.advice.weaker': 'Your penalty was too strong. With {strength}, you would have scored {score}.',
  'challenge.advice.degree':
    'Another degree would have helped more than another λ alone. Degree {degree, number} with {strength} would have scored {score}.',
  'challenge.advice.penalty':
    'Another penalty suited this data better. {penalty} at {strength} would have scored {score}.',
  'challenge.advice.standardise':
    'Without standardising, the units decide which columns are penalised most. Standardised, {strength} would have scored {score}.',
  'challenge.advice.unstandardise':
    'Standardising is the sound choice, but here the units happened to help. Without it, {strength} would have scored {score}.',
  'challenge.advice.several':
    'More than λ was worth changing. This setting would have scored {score}: {setting}.',

  'challenge.class.round': 'Challenge {code}: {title}',
  'challenge.class.rank': 'Rank',
  'challenge.class.setting': 'Setting',
  'challenge.class.note': 'Each score is worked out again from the setting in the file.',
  'challenge.class.impossible': 'Not a possible commit',
  'challenge.class.csv.score': '{round}: score, of 100',
  'challenge.class.csv.rank': '{round}: rank',
} as const;
