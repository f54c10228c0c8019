import { expect, it } from 'vitest';
import { Loan } from './loan';

const HALL = { name: '大厅', cut: '直接切换', fade: '淡入淡出' };
const CUT = { name: HALL.cut, ms: null };
const said = (requests) => requests.map(({ requestData }) => Object.values(requestData).at(-1));

it('notes nothing when it changes nothing', () => {
  const loan = new Loan(HALL, CUT, null);
  expect(said(loan.borrow(HALL.cut))).toEqual([HALL.cut]);
  expect(loan.repay()).toEqual([]);
});

it('learns the duration that was hidden behind a fixed transition before it changes it', () => {
  const loan = new Loan(HALL, { name: 'Stinger', ms: null }, null);
  expect(loan.knowsDuration).toBe(false);
  loan.borrow(HALL.fade);
  loan.see({ name: HALL.fade, ms: 700 });
  expect(said(loan.borrow(HALL.fade, 2000))).toMatchObject([{ name: 'Stinger', ms: 700 }, HALL.fade, 2000]);
  loan.see({ name: HALL.fade, ms: 2000 });
  expect(said(loan.repay())).toEqual(['Stinger', 700, false]);
});

it('gives back what the operator chose meanwhile, but never our duration', () => {
  const loan = new Loan(HALL, { name: HALL.fade, ms: 300 }, null);
  loan.borrow(HALL.fade, 2000);
  loan.see({ name: 'Swipe', ms: 2000 });
  loan.borrow(HALL.cut);
  loan.see(CUT);
  expect(said(loan.repay())).toEqual(['Swipe', 300, false]);
});

it("takes up a note of tonight's, in ASCII, and no other", () => {
  const [{ requestData }] = new Loan(HALL, { name: '滑入', ms: 300 }, null).borrow(HALL.fade, 2000);
  expect(JSON.stringify(requestData)).toMatch(/^[ -~]+$/);
  const note = requestData.slotValue;
  const later = new Loan(HALL, CUT, note);
  later.borrow(HALL.fade);
  later.see({ name: HALL.fade, ms: 2000 });
  expect(later.theirs).toEqual({ name: '滑入', ms: 300 });
  expect(new Loan(HALL, { name: 'Wipe', ms: 2000 }, note).theirs).toEqual({ name: 'Wipe', ms: 300 });
  for (const stale of [{ ...note, at: note.at - 25 * 3600_000 }, false, { name: 7 }])
    expect(new Loan(HALL, CUT, stale).theirs).toBeUndefined();
});
