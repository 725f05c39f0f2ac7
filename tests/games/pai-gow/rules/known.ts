// Figures and hands worked out apart from this code. Columns are las-vegas, atlantic-city, connecticut and school.

export const ALL_HANDS = 154_143_080;

/** Five-card hands, and seven-card hands by their best five. */
export const HANDS_BY_CATEGORY = {
  'five-aces': [1, 1_128],
  'straight-flush': [204, 210_964],
  'four-of-a-kind': [828, 307_472],
  'full-house': [4_368, 4_188_528],
  flush: [7_804, 6_172_088],
  straight: [20_532, 11_236_028],
  'three-of-a-kind': [63_360, 7_470_676],
  'two-pair': [138_600, 35_553_816],
  pair: [1_215_024, 64_221_960],
  'high-card': [1_418_964, 24_780_420],
};

export const WAY_COLUMNS = ['las-vegas', 'atlantic-city', 'connecticut', 'school'] as const;

/** With the wheel second-highest. */
export const HANDS_BY_RULE = {
  'five-aces-kings': [6, 6, 6, 6],
  'five-aces': [1_122, 1_122, 1_122, 1_122],
  'four-aces-split': [14_740, 0, 0, 0],
  'quads-with-pair': [42_908, 57_648, 57_648, 57_648],
  'quads-keep': [92_400, 117_120, 103_920, 92_400],
  'quads-split': [157_520, 132_800, 146_000, 157_520],
  'two-trips': [68_640, 68_640, 68_640, 68_640],
  'trips-two-pair': [150_480, 150_480, 150_480, 150_480],
  'full-house-keep': [4_800, 4_800, 0, 4_800],
  'full-house-split': [3_965_760, 3_965_760, 3_970_560, 3_965_760],
  'trips-made': [385_964, 385_964, 385_964, 385_964],
  'three-aces': [1_057_060, 1_057_060, 1_057_060, 1_057_060],
  trips: [6_413_616, 6_413_616, 6_413_616, 6_413_616],
  'three-pair': [2_898_720, 2_898_720, 2_898_720, 2_898_720],
  'two-pair-split': [25_030_080, 25_306_560, 28_909_440, 25_418_880],
  'two-pair-made': [88_560, 0, 0, 88_560],
  'two-pair-keep': [9_285_840, 9_097_920, 5_495_040, 8_897_040],
  pair: [64_221_960, 64_221_960, 64_221_960, 64_221_960],
  'pair-over-made': [791_640, 0, 849_168, 849_168],
  'pair-made': [7_571_616, 8_363_256, 7_514_088, 7_514_088],
  'no-pair-made': [7_119_228, 7_119_228, 7_119_228, 7_119_228],
  'no-pair': [24_780_420, 24_780_420, 24_780_420, 24_780_420],
};

/** Hands that are often set wrongly, and their Low hands. */
export const HARD_HANDS = {
  'Qs Qd Tc Ts Ks 4h Jk': ['Tc Ts', 'Tc Ts', 'Tc Ts', 'Tc Ts'],
  '4s 4d 5c 5d 9d Qc Jk': ['Qc Jk', 'Qc Jk', 'Qc Jk', 'Qc Jk'],
  '6d 9c Th 8s Jk Jc Js': ['Jc Js', 'Jc Js', 'Jc Js', 'Jc Js'],
  '2c 5s 6h 3c 4s 4c Ad': ['4s Ad', '4s Ad', '4s Ad', '4s Ad'],
  '3h 6d Jk 2s 4h As Ac': ['As Ac', 'As Ac', 'As Ac', 'As Ac'],
  '8d Jk 4c 7h 6c Td Kd': ['Td Kd', 'Td Kd', 'Td Kd', 'Td Kd'],
  'As Jk Qs Qh Qd 7s 2s': ['As Jk', 'As Jk', 'As Jk', 'As Jk'],
  'Kc Kd Ah Qs Jd Tc 3h': ['Ah Qs', 'Kc 3h', 'Ah Qs', 'Ah Qs'],
  'Jc Jd 6h 6s Ad 9c 3h': ['Ad 9c', 'Ad 9c', '6h 6s', '6h 6s'],
  '9c 9d 4h 4s Kd 7c 2h': ['4h 4s', 'Kd 7c', '4h 4s', '4h 4s'],
  '2c 3d 4h 5s 5c 6d 6h': ['5s 6d', '5s 5c', '5s 5c', '5s 6d'],
  'Ac Ad Ah Jk 5c 3d 2h': ['Ac Ad', 'Ac Ad', 'Ac Ad', 'Ac Ad'],
};

export function column<T>(table: Record<string, T[]>, index: number): Record<string, T> {
  return Object.fromEntries(Object.entries(table).map(([key, row]) => [key, row[index]!]));
}
