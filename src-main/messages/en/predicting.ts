// Predicting rows that are not in the table.
export const predicting = {
  'table.view.predict': 'Predict',
  'code.omits.newCase': 'the new case’s values',

  'predict.title': 'Predict a new case',
  'predict.reset': 'Reset',
  'predict.reset.about': 'Go back to the values of the first training row',
  'predict.file': 'Predict a file…',
  'predict.side.penalised': 'With the penalty',
  'predict.side.unpenalised': 'No penalty',
  'predict.prediction': 'Prediction: {side}',
  'predict.noFit': 'No fit',
  'predict.score': 'score {score}',
  'predict.scoreAndChance': '{chance} likely, score {score}',
  'predict.list': 'Contribution of each feature',
  'predict.feature': 'Feature',
  'predict.value': 'Value',
  'predict.valueOf': 'Value of {name}',
  'predict.baseline': 'Average case',
  'predict.missing': 'missing',
  'predict.blank': '(blank)',
  'predict.badDate': 'Type a date such as {example}, or nothing if it is missing.',
  'predict.sum': 'Each feature adds its weight × (value − training mean) to the average case’s {name}.',
  'predict.sum.score':
    'Each feature adds its weight × (value − training mean) to the average case’s score for “{name}”.',
  'predict.outside': '“{name}” is outside the training set’s range, so trust this prediction less.',
  'predict.tooLarge': 'These values are too large to predict from.',

  'newRows.grid': 'The first predictions',
  'newRows.predicted': 'Predicted {target}',
  'newRows.ready': '{rows, plural, one {# row is} other {# rows are}} predicted by the fit on screen.',
  'newRows.save': 'Save as CSV',
  'newRows.missingColumns':
    'The model needs {count, plural, one {a column that this file lacks} other {# columns that this file lacks}}: {missing}. Its columns are {columns}.',
  'newRows.unseen':
    'Column {column} has categories that the model has not seen, first on line {line}: {cells}. {count, plural, one {That cell is} other {Those # cells are}} treated as missing.',
  'newRows.unreadable':
    'Column {column} has cells that cannot be read as the fitted table’s were, first on line {line}: {cells}. {count, plural, one {That cell is} other {Those # cells are}} treated as missing.',
} as const;
