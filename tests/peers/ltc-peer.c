/*
 * libltc as a filter, on raw 8-bit mono sound at 48 kHz.
 *   ltc-peer encode NUM DEN DROP HH MM SS FF COUNT   writes COUNT frames
 *   ltc-peer decode NUM DEN                          prints each frame's label, first sample, and bits 27 and 59
 */
#include <ltc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SAMPLE_RATE 48000

static void encode(double fps, char **args) {
  enum LTC_TV_STANDARD standard = fps == 25 ? LTC_TV_625_50 : fps < 25 ? LTC_TV_FILM_24 : LTC_TV_525_60;
  LTCEncoder *encoder = ltc_encoder_create(SAMPLE_RATE, fps, standard, 0);
  SMPTETimecode time = {.hours = atoi(args[1]), .mins = atoi(args[2]), .secs = atoi(args[3]), .frame = atoi(args[4])};
  LTCFrame frame;
  ltc_encoder_get_frame(encoder, &frame);
  frame.dfbit = atoi(args[0]);
  ltc_encoder_set_frame(encoder, &frame);
  ltc_encoder_set_timecode(encoder, &time);
  for (int left = atoi(args[5]); left > 0; left--) {
    ltcsnd_sample_t *samples;
    ltc_encoder_encode_frame(encoder);
    int count = ltc_encoder_get_bufferptr(encoder, &samples, 1);
    fwrite(samples, 1, count, stdout);
    ltc_encoder_inc_timecode(encoder);
  }
}

static void decode(double fps) {
  LTCDecoder *decoder = ltc_decoder_create(SAMPLE_RATE / fps, 32);
  ltcsnd_sample_t samples[1024];
  size_t count;
  for (ltc_off_t at = 0; (count = fread(samples, 1, sizeof samples, stdin)) > 0; at += count) {
    LTCFrameExt frame;
    ltc_decoder_write(decoder, samples, count, at);
    while (ltc_decoder_read(decoder, &frame)) {
      SMPTETimecode time;
      ltc_frame_to_time(&time, &frame.ltc, 0);
      printf("%02d:%02d:%02d%c%02d %lld %d%d\n", time.hours, time.mins, time.secs, frame.ltc.dfbit ? ';' : ':',
             time.frame, (long long)frame.off_start, frame.ltc.biphase_mark_phase_correction,
             frame.ltc.binary_group_flag_bit2);
    }
  }
}

int main(int count, char **args) {
  if (count < 4) return 2;
  double fps = atof(args[2]) / atof(args[3]);
  if (strcmp(args[1], "decode") == 0) decode(fps);
  else if (count == 10) encode(fps, args + 4);
  else return 2;
  return 0;
}
