import type { Catalogue } from '../translator';

/** The files beside a model. */
export const set: Catalogue = {
  'a file of over {0} MB has to hold all that it needs': '超过 {0} MB 的文件必须自带所需的全部内容',
  'it needs {0} beside it. Put that there and open the show again, or use a file that holds everything':
    '它需要同一文件夹中的 {0}。请把该文件放好后重新打开演出，或改用自带全部内容的文件',
};
