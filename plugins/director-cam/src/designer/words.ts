import type { BodyPart } from '@sequoia/sdk';
import type { WindowKit } from '@sequoia/sdk/view';
import type { Design } from '../model';

type Translate = WindowKit['t'];

export function partNames(t: Translate): Record<BodyPart, string> {
  return { head: t('head'), chest: t('chest'), hips: t('hips'), hands: t('hands'), feet: t('feet') };
}

export function subjectNames(t: Translate): Record<Design['subject'], string> {
  return {
    performer: t('A performer'),
    group: t('The group'),
    stage: t('Nobody'),
    captured: t('The captured camera'),
  };
}

export function moveNames(t: Translate): Record<Design['move'], string> {
  return {
    static: t('None'),
    push: t('Push'),
    dolly: t('Dolly'),
    crane: t('Crane'),
    orbit: t('Orbit'),
    handheld: t('Handheld'),
    zoom: t('Zoom'),
  };
}

export function easingNames(t: Translate): Record<NonNullable<Design['easing']>, string> {
  return { linear: t('Steady'), in: t('Ease in'), out: t('Ease out'), both: t('Ease both') };
}
