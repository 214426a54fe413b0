import * as v from 'valibot';

/** The ends and steps of the sliders. */
export const CONTROL_RANGES = {
  /** Square feet. */
  rounding: { min: 1, max: 200, step: 1 },
  /** Thousands of euros a month. */
  noise: { min: 0, max: 1, step: 0.05 },
  uselessColumns: { min: 0, max: 200, step: 1 },
  /** Multiplies the true weights. */
  separation: { min: 0.25, max: 4, step: 0.25 },
} as const;

function within({ min, max }: { min: number; max: number }): v.GenericSchema<number> {
  return v.pipe(v.number(), v.minValue(min), v.maxValue(max));
}

export const scenarioSettingsSchema = v.variant('name', [
  v.object({ name: v.literal('twins'), rounding: within(CONTROL_RANGES.rounding) }),
  v.object({ name: v.literal('rent'), noise: within(CONTROL_RANGES.noise) }),
  v.object({
    name: v.literal('houses'),
    areaInHectares: v.boolean(),
    typingError: v.boolean(),
    blankCells: v.boolean(),
  }),
  v.object({
    name: v.literal('height'),
    uselessColumns: v.pipe(within(CONTROL_RANGES.uselessColumns), v.integer()),
  }),
  v.object({
    name: v.literal('classes'),
    featureCount: v.picklist([2, 10]),
    separation: within(CONTROL_RANGES.separation),
  }),
  v.object({
    name: v.literal('penguins'),
    target: v.picklist(['body mass', 'sex']),
    beakOnly: v.boolean(),
  }),
]);

export type ScenarioSettings = v.InferOutput<typeof scenarioSettingsSchema>;
export type ScenarioName = ScenarioSettings['name'];
export type SettingsOf<Name extends ScenarioName> = Extract<ScenarioSettings, { name: Name }>;

/** In the menu's order, each with its opening settings. */
export const SCENARIOS: {
  [Name in ScenarioName]: { title: string; description: string; settings: SettingsOf<Name> };
} = {
  twins: {
    title: 'Twin columns',
    description: 'The prices of 20 flats, with each area given twice: in m² and in ft².',
    settings: { name: 'twins', rounding: 10 },
  },
  rent: {
    title: 'Rent',
    description: '200 flats in three piles: one to fit, one to choose λ, and one to test.',
    settings: { name: 'rent', noise: 0.4 },
  },
  houses: {
    title: 'House prices',
    description: 'Spoil the record of 100 houses, and see what a penalty cannot fix.',
    settings: { name: 'houses', areaInHectares: false, typingError: false, blankCells: false },
  },
  height: {
    title: 'Height',
    description: 'Four columns that help to predict height, and up to 200 useless ones.',
    settings: { name: 'height', uselessColumns: 40 },
  },
  classes: {
    title: 'Two classes',
    description: 'Tell class A from class B, when only some of the features matter.',
    settings: { name: 'classes', featureCount: 10, separation: 1 },
  },
  penguins: {
    title: 'Palmer penguins',
    description: 'Real birds, measured in Antarctica by Dr Kristen Gorman.',
    settings: { name: 'penguins', target: 'body mass', beakOnly: false },
  },
};
