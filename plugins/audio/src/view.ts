import { defineView } from '@sequoia/sdk/view';
import main from './main';
import { scheduleMusic } from './schedule';
import { detectTempoCommand } from './tempo/detect-command';
import { paintWaveform } from './waveform';
import { chinese } from './zh-cn';

export default defineView(main, (builder, handles) => {
  builder.registerTranslations('zh-CN', chinese);
  builder.registerSound(handles.music, (span, context) => scheduleMusic(handles, span, context));

  builder.registerCommand('tempo.detect', detectTempoCommand(handles));

  builder.registerPainter(handles.clips.section, ({ data }, context) => {
    const buffer = context.media.audio(data.media);
    if (buffer) return paintWaveform(buffer, data, context);
    const { canvas, box, media, translate } = context;
    if (media.problem(data.media)) return;
    canvas.fillStyle = '#8b90a3';
    canvas.fillText(translate('Loading the sound…'), box.x + 8, box.y + box.height / 2);
  });
});
