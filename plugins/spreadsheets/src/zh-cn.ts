export const chinese: Readonly<Record<string, string>> = {
  'Shot lists in from CSV, TSV and xlsx, and out as CSV.': '从 CSV、TSV 和 xlsx 导入镜头表，并导出为 CSV。',
  'Shot list (spreadsheet)': '镜头表（电子表格）',
  'Shot list (CSV)': '镜头表（CSV）',

  'line {0}: {1}': '第 {0} 行：{1*}',
  'sheet {0}, row {1}, cell {2}: {3}': '工作表 {0}，第 {1} 行，单元格 {2}：{3*}',
  'it is empty': '文件为空',
  'it is protected by a password; in Excel, save a copy without one':
    '文件有密码保护；请在 Excel 中另存一份不带密码的副本',
  'it is an Excel 97–2003 workbook; in Excel, save it as .xlsx or CSV':
    '这是 Excel 97–2003 工作簿；请在 Excel 中另存为 .xlsx 或 CSV',
  'it is a binary workbook; in Excel, save it as .xlsx or CSV':
    '这是二进制工作簿；请在 Excel 中另存为 .xlsx 或 CSV',
  'it is a Numbers document; in Numbers, choose File > Export To > Excel or CSV':
    '这是 Numbers 文稿；请在 Numbers 中选择“文件 > 导出为 > Excel”或“CSV”',
  'it is an OpenDocument file; in LibreOffice, save it as .xlsx or CSV':
    '这是 OpenDocument 文件；请在 LibreOffice 中另存为 .xlsx 或 CSV',
  'it is a web page or XML; open it in Excel, and save it as .xlsx or CSV':
    '这是网页或 XML；请用 Excel 打开，并另存为 .xlsx 或 CSV',
  'it is a zip with no Excel workbook in it, or it is damaged':
    '这个 zip 中没有 Excel 工作簿，或者文件已损坏',
  'the workbook is damaged ({0}); open it in Excel and save it again':
    '工作簿已损坏（{0}）；请用 Excel 打开并重新保存',
  'it is more than {0} MB of text': '文本超过 {0} MB',
  'line {0}: it is longer than {1} characters': '第 {0} 行：长度超过 {1} 个字符',
  'it has more than {0} quotation marks': '引号超过 {0} 个',
  'it has more than {0} lines': '文本超过 {0} 行',
  'it has more than {0} rows': '表格超过 {0} 行',
  'it has more than {0} headings': '小标题超过 {0} 个',
  'its cells hold more than {0} characters': '单元格中的文字超过 {0} 个字符',
  "The timecodes are outside the song, so {0} was taken for the song's start":
    '时间码不在歌曲范围内，已把 {0} 当作歌曲的起点',
  'What comes before the song starts, at {0}, was cut off': '歌曲起点 {0} 之前的部分已截去',
  'it has more than {0} cells': '单元格超过 {0} 个',
  'it has more than {0} sheets': '工作表超过 {0} 个',
  'it holds more than {0} files': '其中的文件超过 {0} 个',
  'its sheets unpack to more than {0} MB': '工作表解压后超过 {0} MB',
  'line {0}: a cell opens with a quotation mark that is not closed':
    '第 {0} 行：单元格以引号开头，但引号没有闭合',
  'it has {0} cells and the header {1}; put quotes round any cell with {2} in it':
    '这一行有 {0} 个单元格，而表头有 {1} 个；请给含 {2} 的单元格加上引号',
  'no header was found; above the shots, add a row that names the columns, such as In, Camera, Notes':
    '找不到表头；请在镜头上方加一行列名，例如：入点、机位、备注',
  'no column gives the times; name one In, Start, Timecode or Duration. The columns are {0}':
    '没有时间列；请将一列命名为入点、开始、时间码或时长。现有的列是 {0}',
  'no column gives the cameras; name one Camera, and fill it in':
    '没有机位列；请将一列命名为机位，并填写内容',
  'there are no shots below the header': '表头下面没有镜头',
  'there are no times below the header': '表头下面没有时间',
  'the shot has no time; fill it in, or delete the row': '这个镜头没有时间；请填写，或删除这一行',
  'the shot ends at {0}, before it starts': '这个镜头结束于 {0}，早于它的开始',
  'its formula has not been worked out; open the file in Excel and save it':
    '公式尚未计算；请用 Excel 打开文件并保存',
  '"{0}" is negative, and a time can\'t be': '“{0}”是负数，时间不能为负',
  '"{0}" is not a time; write 01:00:12:15, 1:05.5, 12.5 or 300f':
    '“{0}”不是时间；请写成 01:00:12:15、1:05.5、12.5 或 300f',
  '"{0}" is more than 24 hours into the song': '“{0}”距歌曲开头超过 24 小时',
  '"{0}" is not a frame rate; write 25 or 29.97 DF': '“{0}”不是帧率；请写成 25 或 29.97 DF',
  'the frame rate changes from {0} to {1}': '帧率从 {0} 变成了 {1}',

  Sheet: '工作表',
  'Several sheets hold a shot list': '多个工作表中都有镜头表',
  'Column of start times': '开始时间所在的列',
  'Column of end times': '结束时间所在的列',
  'Column of lengths': '时长所在的列',
  'Column of cameras': '机位所在的列',
  'Several columns could be the same thing: {0}': '这几列的含义可能相同：{0}',
  'No column in line {0} is named Camera and filled in': '第 {0} 行中没有名为机位且有内容的列',
  'The time column gives': '时间列表示',
  "The times under {0} don't rise, so they may be lengths": '{0} 下的时间不是递增的，可能是时长',
  'Where shots start': '镜头的开始时间',
  'How long shots last': '镜头的时长',
  'A row with no camera is': '没有机位的行',
  'No camera is given in line {0}': '第 {0} 行没有填写机位',
  'On the camera above': '沿用上一行的机位',
  'A gap': '是空隙',
  'A comma in a number marks': '数字中的逗号是',
  'In line {0}, the comma in {1} may mark decimals or thousands':
    '第 {0} 行的 {1} 中，逗号可能是小数点，也可能是千位分隔符',
  Decimals: '小数点',
  Thousands: '千位分隔符',
  'Bare numbers are': '不带单位的数字是',
  'Bare lengths are': '不带单位的时长是',
  'Bare dissolve lengths are': '不带单位的叠化时长是',
  'The lengths could be seconds or frames': '时长可能是秒，也可能是帧',
  Seconds: '秒',
  Frames: '帧',
  Milliseconds: '毫秒',
  "Excel's fractions of a day": 'Excel 以天为单位的小数',
  'The times are': '时间的格式是',
  'In line {0}, {1} may be minutes and seconds that Excel took for hours and minutes':
    '第 {0} 行的 {1} 可能是分和秒，被 Excel 当成了时和分',
  'In line {0}, {1} may end in seconds or in frames': '第 {0} 行的 {1} 末尾可能是秒，也可能是帧',
  'Hours, minutes and seconds': '时、分、秒',
  'Minutes and seconds': '分、秒',
  'Minutes, seconds and frames': '分、秒、帧',
  'It was read at {0} as chosen, but says that it is at {1}': '已按所选的 {0} 读取，但文件注明的帧率是 {1}',
  'It was read at {0} as chosen, but its timecodes are written as drop-frame':
    '已按所选的 {0} 读取，但文件的时间码是丢帧写法',
  'The list counts frames, and does not say at what rate': '镜头表按帧计数，但没有注明帧率',
  'Timecodes count from': '时间码的起点',
  "The song's start, {0}": '歌曲的起点，{0}',
  'The whole hour, {0}': '整点，{0}',
  'The first shot, {0}': '第一个镜头，{0}',
  'An out is': '出点是',
  "The shot's last frame": '镜头的最后一帧',
  'The frame after the shot': '镜头之后的一帧',

  'These sheets were left out: {0}': '未导入这些工作表：{0}',
  'These columns were left out: {0}': '未导入这些列：{0}',
  'Cells past column {0} were left out': '未导入第 {0} 列之后的单元格',
  'These rows are totals or have no camera, and are not shots: {0}':
    '这些行是合计或没有机位，不算作镜头：{0}',
  'Cells past the last column were joined to the notes, in rows {0}':
    '最后一列之后的单元格已并入备注：第 {0} 行',
  'Headings became markers at the shots below them, from rows {0}':
    '小标题已成为其下方镜头处的标记：第 {0} 行',
  'The cameras were taken from the column {0}': '机位取自 {0} 列',
  'The times under {0} were read as lengths': '{0} 下的时间已按时长读取',
  "The times are small fractions, and were read as Excel's fractions of a day":
    '时间都是很小的小数，已按 Excel 以天为单位的小数读取',
  'Bare numbers were read as seconds; if they are frames, add (frames) to the header':
    '不带单位的数字已按秒读取；如果是帧，请在表头加上（帧）',
  'The lengths have no unit, and were read as frames': '时长没有单位，已按帧读取',
  'Excel holds times such as {0} as hours and minutes; they were read as minutes and seconds':
    'Excel 把 {0} 这样的时间存成了时和分；已按分和秒读取',
  "Every out is a frame before the next in, so outs were read as the shots' last frames":
    '每个出点都比下一个入点早一帧，因此出点已按镜头的最后一帧读取',
  'Shots with no start were placed by their other times, in rows {0}':
    '没有开始时间的镜头已按其他时间排定：第 {0} 行',
  'Where the end and the length disagree, the end was used, in rows {0}':
    '结束时间与时长不一致，已采用结束时间：第 {0} 行',
  'Shots that start before the one above were put in time order, in rows {0}':
    '早于上一行开始的镜头已按时间排序：第 {0} 行',
  'The last shot has no end, so it was given {0} seconds': '最后一个镜头没有结束时间，已设为 {0} 秒',
  'Dissolves with no unit were read as frames': '不带单位的叠化时长已按帧读取',
  'Dissolves with no unit were read as seconds': '不带单位的叠化时长已按秒读取',
  "Dissolves in frames were counted at the song's rate": '以帧计的叠化已按歌曲的帧率换算',
  'Dissolves with no length were given {0} second, in rows {1}': '没有时长的叠化已设为 {0} 秒：第 {1} 行',
  'Transitions other than dissolves became cuts, in rows {0}': '叠化以外的转场已改为硬切：第 {0} 行',
};
