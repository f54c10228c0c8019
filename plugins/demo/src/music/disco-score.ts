import { DISCO } from './form';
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
  'A5:2 -:1 A5:1 G5:2 F5:2 D5:3 F5:3 A5:2',
  'B5:3 A5:3 G5:2 F5:2 D5:4 -:2',
  'G5:2 -:1 G5:1 E5:2 D5:2 C5:3 E5:3 G5:2',
  'A5:6 G5:2 E5:2 C#5:2 E5:2 G5:2',
  'A5:2 -:1 A5:1 G5:2 F5:2 D5:3 F5:3 A5:2',
  'B5:3 C6:3 D6:2 B5:2 G5:4 -:2',
  'D6:3 A5:3 F5:2 D5:2 F5:2 A5:2 A#5:2',
  'A5:4 G5:2 E5:2 C#5:1 D5:1 E5:1 F5:1 G5:1 A5:1 B5:1 C#6:1',
];

const RED_TUNE: Bars = [
  '-:2 D4:1 F4:1 A4:2 C5:2 A4:3 G4:1 F4:2 D4:2',
  'F4:3 G4:5 -:4 D4:2 F4:2',
  'A4:2 A4:1 C5:1 D5:2 C5:2 A4:3 G4:1 F4:2 A4:2',
  'G4:3 B4:3 G4:4',
];

/** Answers the red dancer's tune from above. */
const BLUE_TUNE: Bars = [
  '-:2 D6:1 C6:1 A5:2 F5:2 A5:3 C6:3 A5:2',
  'B5:3 G5:5 -:4 F5:2 G5:2',
  'A5:2 A5:1 G5:1 F5:2 D5:2 F5:3 A5:3 C6:2',
  'D6:3 B5:3 G5:4',
];

const CHOPS = '..Xo.oX.o.Xo.X.o';
const BRASS_HITS: Bars = ['X..X............', '............X.X.'];
const CLOSED_HATS = 'xo.oxo.oxo.oxo.o';
const VAMP: Section['chords'] = ['Dm7', 'G9'];

const GROOVE: Section['lines'] = [
  { instrument: 'funkBass', plays: 'pump', bars: [DRIVE, DRIVE, DRIVE, 'X=X=X=X=X=X=XxXx'] },
  { instrument: 'guitar', plays: 'chord', bars: [CHOPS] },
];

const BEAT: Section['drums'] = [
  ['kick', [FOUR]],
  ['openHat', [OFFBEATS]],
  ['hat', [CLOSED_HATS]],
  ['crash', OPENING_HIT],
];

const INTRO: Section = {
  chords: VAMP,
  level: [0.62, 0.68],
  brightness: [0.4, 0.85],
  lines: [
    ...GROOVE,
    {
      instrument: 'strings',
      plays: 'melody',
      bars: ['', '', 'A5:16', 'B5:12 A5:1 G5:1 F5:1 E5:1'],
      level: 0.6,
    },
  ],
  drums: [...BEAT, ['clap', ['', '', BACKBEAT, '....X.......X.xx']]],
};

const solo = (tune: Section['lines'][number]): Section => ({
  chords: VAMP,
  level: [0.68, 0.68],
  brightness: [1, 1],
  lines: [...GROOVE, tune, { instrument: 'brass', plays: 'chord', bars: ['', '', '', '............X.X.'] }],
  drums: [...BEAT, ['clap', [BACKBEAT]], ['lowTom', ['', '', '', '..........xx....']]],
});

// The band stops for the last beat but for the strings, which run up into the chorus.
const BUILD: Section = {
  chords: ['Bbmaj7', 'A7'],
  level: [0.68, 0.88],
  brightness: [0.7, 1],
  lines: [
    { instrument: 'funkBass', plays: 'root', bars: [DRIVE, 'X=X=X=X=X=X='], level: 0.8 },
    { instrument: 'brass', plays: 'chord', bars: ['X..X..X...X..X..', 'X..X..X.X.X.'] },
    {
      instrument: 'strings',
      plays: 'melody',
      bars: ['D5:8 F5:8', 'E5:8 G4:1 A4:1 B4:1 C#5:1 D5:1 E5:1 F5:1 G5:1'],
    },
  ],
  drums: [
    ['kick', [FOUR]],
    ['snare', ['o.o.x.o.o.o.x.oo', 'xoxoxoxxXxXX....']],
    ['hat', [SIXTEENTHS, '']],
    ['riser', OPENING_HIT],
  ],
};

const CHORUS: Section = {
  chords: ['Dm7', 'G9', 'Cmaj7', 'A7', 'Dm7', 'G9', 'Bbmaj7', 'A7'],
  level: [1, 1],
  brightness: [1, 1],
  lines: [
    ...GROOVE,
    { instrument: 'strings', plays: 'melody', bars: HOOK },
    { instrument: 'pad', plays: 'chord', bars: [WHOLE_BAR], level: 0.7 },
    { instrument: 'brass', plays: 'chord', bars: BRASS_HITS },
  ],
  drums: [
    ...BEAT,
    ['clap', [BACKBEAT]],
    ['snare', ['....x.......x...', '....x.......x...', '....x.......x...', '....x.......x.xx']],
    ['crash', ['', '', '', '', 'X', '', '', '']],
    ['highTom', ['', '', '', '........Xx......']],
    ['lowTom', ['', '', '', '..........Xx....']],
  ],
};

const LAST_CHORD: Bars = ['X=======', ''];

const FINALE: Section = {
  chords: ['Dm7'],
  level: [1, 1],
  brightness: [1, 1],
  lines: [
    { instrument: 'funkBass', plays: 'root', bars: LAST_CHORD },
    { instrument: 'brass', plays: 'chord', bars: LAST_CHORD },
    { instrument: 'strings', plays: 'melody', bars: ['D6:10', ''] },
    { instrument: 'bell', plays: 'melody', bars: ['-:8 D5:2 F5:2 A5:2 D6:4', ''], level: 0.6 },
  ],
  drums: (['kick', 'clap', 'crash', 'impact'] as const).map((drum) => [drum, OPENING_HIT]),
};

/** Four on the floor in D minor, with an octave bass, open hats off the beat, a chopped guitar and strings. */
export const DISCO_SCORE: Score = {
  form: DISCO,
  riserBars: 2,
  sections: {
    Intro: INTRO,
    'Red solo': solo({ instrument: 'voice', plays: 'melody', bars: RED_TUNE, level: 1.4 }),
    'Blue solo': solo({ instrument: 'bell', plays: 'melody', bars: BLUE_TUNE, level: 1.3 }),
    Build: BUILD,
    Chorus: CHORUS,
    Finale: FINALE,
  },
};
