import { CONCERT } from './form';
import {
  BACKBEAT,
  type Bars,
  DRIVE,
  FOUR,
  OFFBEATS,
  OPENING_HIT,
  type Score,
  type Section,
  SIXTEENTHS,
  WHOLE_BAR,
} from './score';

const HOOK: Bars = [
  'E5:3 E5:3 A5:4 G5:2 E5:2 D5:2',
  'C5:3 C5:3 F5:4 E5:2 C5:2 D5:2',
  'E5:3 E5:3 G5:4 E5:2 D5:2 C5:2',
  'D5:6 B4:2 G4:2 -:2 B4:2 D5:2',
  'E5:3 E5:3 A5:4 G5:2 E5:2 D5:2',
  'C5:3 C5:3 A5:4 G5:2 F5:2 A5:2',
  'C6:3 C6:3 G5:4 E5:2 G5:2 E5:2',
  'D5:6 E5:2 D5:2 B4:6',
];

const VERSE_TUNE: Bars = [
  '-:2 E4:2 A4:2 A4:1 B4:1 C5:3 B4:1 A4:4',
  '-:2 C5:2 A4:2 G4:2 A4:6',
  '-:2 D4:2 F4:2 F4:1 G4:1 A4:3 G4:1 F4:4',
  'G4:3 E4:7',
  '-:2 E4:2 A4:2 A4:1 B4:1 C5:3 D5:1 E5:4',
  '-:2 C5:2 A4:2 G4:2 A4:6',
  '-:2 A4:2 D5:2 D5:1 E5:1 D5:3 C5:1 A4:4',
  'B4:3 G4:3 B4:6',
];

/** Fills the breaths of the verse tune. */
const VERSE_ANSWER: Bars = ['', '-:12 F5:2 C5:2', '', '-:8 B5:3 G5:3 E5:2'];

/** The hook's rhythm, climbing to the leading note. */
const CLIMB: Bars = [
  'A4:3 A4:3 D5:6 C5:2 A4:2',
  'C5:3 C5:3 F5:6 E5:2 C5:2',
  'D5:3 D5:3 G5:4 D5:2 B4:2 D5:2',
  'E5:3 E5:3 G#5:4',
];

const GALLOP = 'x=XXx=XXx=XXx=XX';
const STABS = 'X=.X=.X==.X=x=x=';

const TOM_FILL: Section['drums'] = [
  ['highTom', ['', '', '', '..........Xx.x..']],
  ['lowTom', ['', '', '', '..............Xx']],
];

const INTRO: Section = {
  chords: ['Am', 'F', 'C', 'G'],
  level: [0.62, 0.66],
  brightness: [0.3, 0.6],
  lines: [
    { instrument: 'bell', plays: 'melody', bars: HOOK, level: 1.3 },
    { instrument: 'pad', plays: 'chord', bars: [WHOLE_BAR] },
    { instrument: 'arp', plays: 'arpeggio', bars: [SIXTEENTHS] },
  ],
  drums: [['kick', [FOUR]], ['hat', [OFFBEATS]], ['crash', OPENING_HIT], ...TOM_FILL],
};

const VERSE: Section = {
  chords: ['Am', 'F', 'Dm', 'Em'],
  level: [0.53, 0.57],
  brightness: [0.8, 0.8],
  lines: [
    { instrument: 'voice', plays: 'melody', bars: VERSE_TUNE, level: 1.4 },
    { instrument: 'pad', plays: 'chord', bars: [WHOLE_BAR], level: 0.6 },
    { instrument: 'bass', plays: 'root', bars: ['..X=..X=..X=..X=', '..X=..X=..X=.xX='], level: 0.75 },
  ],
  drums: [
    ['kick', [FOUR]],
    ['clap', [BACKBEAT, BACKBEAT, BACKBEAT, '....X.......X.ox']],
    ['hat', ['..X...X...X...Xo', '..X...X..oX...X.']],
    ['crash', OPENING_HIT],
  ],
};

const SECOND_VERSE: Section = {
  ...VERSE,
  lines: [
    ...VERSE.lines,
    { instrument: 'bell', plays: 'melody', bars: VERSE_ANSWER },
    { instrument: 'arp', plays: 'arpeggio', bars: [SIXTEENTHS], level: 0.7 },
  ],
  drums: [...VERSE.drums, ['hat', ['oo.ooo.ooo.oo...']], ['impact', OPENING_HIT]],
};

// Almost everything stops for the last beat, so that the chorus lands out of a gap.
const BUILD: Section = {
  chords: ['Dm', 'F', 'G', 'E'],
  level: [0.56, 0.92],
  brightness: [0.35, 1.3],
  lines: [
    { instrument: 'lead', plays: 'melody', bars: CLIMB, level: 0.65 },
    { instrument: 'pad', plays: 'chord', bars: [WHOLE_BAR, WHOLE_BAR, WHOLE_BAR, 'X=========='] },
    { instrument: 'arp', plays: 'arpeggio', bars: [SIXTEENTHS, SIXTEENTHS, SIXTEENTHS, 'XoxoXoxoXxXx'] },
    { instrument: 'bass', plays: 'root', bars: [DRIVE, DRIVE, DRIVE, ''], level: 0.6 },
  ],
  drums: [
    ['kick', [FOUR, FOUR, FOUR, 'X...x.x.x.x.x...']],
    ['snare', ['o...x...o...x...', 'o.o.x.o.o.o.x.o.', 'x.o.x.o.xoooxoxo', 'xoxoxxxxXxXXX...']],
    ['hat', [OFFBEATS, OFFBEATS, SIXTEENTHS, '']],
    ['riser', OPENING_HIT],
  ],
};

const CHORUS: Section = {
  chords: ['Am', 'F', 'C', 'G'],
  level: [1, 1],
  brightness: [1, 1],
  lines: [
    { instrument: 'lead', plays: 'melody', bars: HOOK },
    { instrument: 'pad', plays: 'chord', bars: [WHOLE_BAR] },
    { instrument: 'stab', plays: 'chord', bars: [STABS] },
    { instrument: 'arp', plays: 'arpeggio', bars: [SIXTEENTHS], level: 0.7, transpose: 12 },
    { instrument: 'bass', plays: 'octaves', bars: [GALLOP] },
  ],
  drums: [
    ['kick', [FOUR]],
    ['clap', [BACKBEAT]],
    ['snare', ['....x.......x...', '....x.......x...', '....x.......x...', '....x...xo..x...']],
    ['hat', ['xx.xxx.xxx.xxx.x']],
    ['openHat', [OFFBEATS]],
    ['crash', ['X', '', '', '']],
    ['impact', OPENING_HIT],
    ...TOM_FILL,
  ],
};

const LAST_CHORUS: Section = {
  ...CHORUS,
  lines: [...CHORUS.lines, { instrument: 'bell', plays: 'melody', bars: HOOK, level: 0.6, transpose: 12 }],
  drums: [...CHORUS.drums, ['crash', ['', '', 'x', '']], ['riser', ['', '', '', '', 'x', '', '', '']]],
};

const OUTRO: Section = {
  chords: ['F', 'G', 'Am', 'Am'],
  level: [1, 1],
  brightness: [1, 1],
  lines: [
    {
      instrument: 'lead',
      plays: 'melody',
      bars: ['C5:3 C5:3 F5:4 E5:2 C5:2 F5:2', 'D5:3 D5:3 G5:6 B5:4', 'A5:6', ''],
    },
    { instrument: 'bell', plays: 'melody', bars: ['', '', '-:8 E5:3 E5:3 A5:4', ''], level: 0.6 },
    { instrument: 'pad', plays: 'chord', bars: [WHOLE_BAR, WHOLE_BAR, 'X=======', ''] },
    { instrument: 'stab', plays: 'chord', bars: [STABS, STABS, 'X=====', ''] },
    { instrument: 'bass', plays: 'octaves', bars: [GALLOP, GALLOP, 'X=====', ''] },
  ],
  drums: [
    ['kick', [FOUR, FOUR, 'X', '']],
    ['clap', [BACKBEAT, BACKBEAT, 'X', '']],
    ['snare', ['....x.......x...', '....x.o.xo..xx..', 'X', '']],
    ['openHat', [OFFBEATS, OFFBEATS, '', '']],
    ['highTom', ['', '..........Xx....', '', '']],
    ['lowTom', ['', '..............XX', '', '']],
    ['crash', ['X', '', 'X', '']],
    ['impact', ['', '', 'X', '']],
  ],
};

/** Synth-pop in A minor. */
export const CONCERT_SCORE: Score = {
  form: CONCERT,
  riserBars: 4,
  sections: {
    Intro: INTRO,
    'Verse 1': VERSE,
    Build: BUILD,
    Chorus: CHORUS,
    'Verse 2': SECOND_VERSE,
    'Build 2': BUILD,
    'Chorus 2': LAST_CHORUS,
    Outro: OUTRO,
  },
};
