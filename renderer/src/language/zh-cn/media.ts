import type { Catalogue } from '../translator';

export const media: Catalogue = {
  'Add a file to this song': '向本曲添加文件',
  'Music makes a new song, unless this one is empty': '音乐会成为新歌曲，除非本曲为空',
};
