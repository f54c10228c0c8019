import { plain } from '../sheet';
import { type Unit, unitNamed } from '../times/units';

/**
 * Each role's names, in lower case with no spaces, the surest group first. `shot` is a number, a camera or a
 * description, and `time` a start or a length, by what the column holds.
 */
const NAMES = {
  number: [
    'shotno shotnumber shotnr shotnum shot# shotid 镜号 鏡號 镜头号 鏡頭號 镜头编号 鏡頭編號 镜头序号 鏡頭序號 分镜号 分鏡號 镜次 鏡次',
    '# no nr num number n° cue# cueno cuenumber cutno cut# event event# id item 序号 序號 编号 編號',
  ],
  shot: ['shot shots 镜头 鏡頭 分镜 分鏡', 'cue cut'],
  start: [
    'recordin recin rectcin recordtcin recordstart timelinein sequencein programin masterin 录制入点 錄製入點',
    'in start starts begin from at tcin intc starttc tcstart timecodein intimecode starttimecode timecodestart ' +
      'starttime timein intime inpoint startsat cutin cutat cuetime cuttime cutpoint 入 入点 入點 开始 開始 起始 起点 起點 开始时间 開始時間 ' +
      '起始时间 起始時間 入点时间 入點時間 入点时间码 入點時間碼 入点时码 开始时间码 開始時間碼 起始时间码 切点 切點 切入 切入点 切入點 切入时间 切入時間',
    'timecode tc smpte ltc timestamp in/out startend timerange 时间码 時間碼 时码 時碼 时间点 時間點 时间段 時間段 起止时间 起止時間 时间轴 時間軸',
  ],
  time: ['time times timing 时间 時間'],
  end: [
    'recordout recout rectcout recordtcout recordend timelineout sequenceout programout masterout 录制出点 錄製出點',
    'out end ends stop finish to until tcout outtc endtc tcend timecodeout outtimecode endtimecode timecodeend ' +
      'endtime timeout outtime outpoint endsat cutout 出 出点 出點 结束 結束 终点 終點 结束时间 結束時間 终止时间 終止時間 截止时间 ' +
      '出点时间 出點時間 出点时间码 出點時間碼 出点时码 结束时间码 結束時間碼 切出 切出点 切出點 切出时间 切出時間',
  ],
  duration: [
    'duration dur length len shotlength shotduration recordduration 时长 時長 长度 長度 持续时间 持續時間 持续 持續 镜头时长 鏡頭時長 镜头长度 鏡頭長度 秒数 秒數',
  ],
  camera: [
    'camera cam cameras cams cameraname camname 机位 機位 机位名称 機位名稱 摄像机 攝像機 摄影机 攝影機 相机 相機 kamera caméra cámara',
    'camera# cam# camerano camno cameranumber camnumber cameraid camid 机号 機號 机位号 機位號 机位编号 機位編號 摄像机号 攝影機號 摄像机编号',
    'cameraangle camangle camerashot camerasource cameraposition source angle input reel 信号源 訊號源',
  ],
  bank: ['bank 机位组 機位組 镜头组 鏡頭組'],
  slot: ['slot 槽位 键位 鍵位'],
  target: [
    'target subject 目标 目標 对象 對象 拍摄对象 拍攝對象 拍摄目标 拍攝目標 主体 主體 拍摄主体 拍攝主體',
    'who follow performer talent artist member 人物 成员 成員 演员 演員 表演者',
  ],
  notes: [
    'notes note comment comments remark remarks memo description desc shotdescription shotnotes cameranotes ' +
      'directorsnotes directornotes details action content instructions direction 备注 備註 備注 注释 註釋 注 说明 說明 描述 ' +
      '内容 內容 画面 畫面 画面内容 畫面內容 画面描述 畫面描述 镜头描述 鏡頭描述 镜头内容 鏡頭內容 镜头说明 鏡頭說明 动作 動作 ' +
      'move movement cameramove cameramovement 运镜 運鏡 镜头运动 鏡頭運動',
  ],
  framing: ['framing shottype shotsize shotname 景别 景別 镜头名称 鏡頭名稱'],
  transition: [
    'transition trans transitiontype transitionin cut/mix 转场 轉場 转场方式 轉場方式 过渡 過渡 切换方式 切換方式',
  ],
  dissolve: [
    'dissolve mix fade crossfade xfade dissolvelength dissolveduration dissolvetime mixtime fadetime transitionlength ' +
      'transitionduration transitiontime 叠化 疊化 溶接 叠化时长 疊化時長 转场时长 轉場時長 转场时间 轉場時間 过渡时长 過渡時長',
  ],
  section: ['section songsection part marker 段落 乐段 樂段 标记 標記'],
  rate: ['framerate fps rate timebase 帧率 幀率 帧速率 影格率 影格速率'],
  origin: ['songstart 歌曲起点 歌曲起點'],
} as const;

export type Role = keyof typeof NAMES;

export interface ColumnName {
  role: Role;
  /** Lower is surer. */
  rank: number;
  unit?: Unit;
}

const LONGEST_NAME = 80;
const KNOWN = new Map(
  Object.entries(NAMES).flatMap(([role, groups]) =>
    groups.flatMap((names, rank) =>
      names.split(' ').map((name): [string, ColumnName] => [name, { role: role as Role, rank }]),
    ),
  ),
);
const BRACKETED = /[([【]([^)\]】]*)[)\]】]?/g;
const TRAILING_UNIT =
  /(?:[ _/,.-](?:in )?(s|secs?|ms|f|fr|mins?|[hms]+(?::[msf]+)+)|(?: in )?(milliseconds|seconds|minutes|frames?|毫秒|秒|分钟|分鐘|帧数?|幀數?))$/;

const lookUp = (name: string): ColumnName | undefined => KNOWN.get(name.replace(/[\s_.:*'’-]/g, ''));

function withUnit(name: string): ColumnName | undefined {
  const known = lookUp(name);
  const match = known ? null : TRAILING_UNIT.exec(name);
  if (!match) return known;
  const rest = name.slice(0, match.index);
  const unitless = rest === '' ? lookUp('time') : lookUp(rest);
  return unitless && { ...unitless, unit: unitNamed(match[1] ?? match[2] ?? '') };
}

/** `Start (s)`, `in_frames`, `Notes 2`, `机位 Camera` and `Description / Action` are all known. */
export function columnNamed(title: string): ColumnName | undefined {
  if (title.length > LONGEST_NAME) return undefined;
  const text = plain(title);
  const asides = [...text.matchAll(BRACKETED)].map(([, aside = '']) => aside);
  const name = text.replace(BRACKETED, ' ').trim();
  const parts = name.split(/[/&|]|(?<=\p{sc=Han}) ?(?=[a-z])|(?<=[a-z.#]) ?(?=\p{sc=Han})/u);
  const numbered = lookUp(name.replace(/\d$/, ''));
  const found =
    withUnit([name, ...asides].join('')) ??
    withUnit(name) ??
    withUnit(name.replace(/ @? ?[\d.]+ ?fps.*/, '')) ??
    (numbered?.role === 'notes' ? numbered : undefined) ??
    parts.map((part) => withUnit(part.trim())).find(Boolean);
  const unit = asides
    .flatMap((aside) => aside.split(/[,@]/))
    .map(unitNamed)
    .find(Boolean);
  return found && { ...found, unit: unit ?? found.unit };
}
