// The engine's verdicts and its commonest messages in Chinese. Any other message is shown in English.
// `tests/chinese.spec.ts` notices when the engine's wording no longer fits.

import type { Phrase } from "./translate";

const VERDICTS: Phrase[] = [
  ["case {}, {*}", "第 $1 组数据：$2"],
  ["step {} enters the wall at {}", "第 $1 步走进了 $2 处的墙"],
  ["step {} stays at {}", "第 $1 步停在 $2 没有动"],
  ["step {} jumps from {} to {}", "第 $1 步从 $2 跳到了 $3"],
  ["step {} leaves the maze at {}", "第 $1 步在 $2 走出了迷宫"],
  ["step {} is caught by the fire at {}", "第 $1 步在 $2 被追上了"],
  [
    "step {} goes to {}, not {}: of equally short routes, this problem wants the first in the order {}",
    "第 $1 步走到了 $2，应为 $3：最短路线不止一条时，本题要求按 $4 顺序排在最前的一条",
  ],
  ["the route starts at {}, not at {}", "路线从 $1 出发，应从 $2 出发"],
  [
    "the route starts at {}, not at {}: it is printed backwards",
    "路线从 $1 出发，应从 $2 出发：输出的顺序反了",
  ],
  ["the route stops at {}, {*}", "路线停在 $1，$2"],
  ["the route passes the goal and ends at {}, {*}", "路线经过终点后停在 $1，$2"],
  ["and the goal is {}", "而终点是 $1"],
  ["which is no way out", "那里不是出口"],
  ["the moves and the positions are different routes", "走法和坐标不是同一条路线"],
  ["the table has {} at {}, but {} is right", "表中 $2 处是 $1，应为 $3"],
  ["the answer says there is no route, but one costs {}", "答案说没有通路，但有一条代价为 $1 的路线"],
  ["the answer says there is no route, but one takes {*}", "答案说没有通路，但有一条 $1的路线"],
  ["there is no route, but the answer says there is", "没有通路，但答案说有"],
  ["the answer says that some floor is out of reach, but none is", "答案说有格子无法到达，但其实都能到达"],
  ["some floor is out of reach, but the answer says that none is", "有格子无法到达，但答案说都能到达"],
  ["the answer says {*}, but its route has {}", "答案写的是 $1，但给出的路线是 $2"],
  ["the answer is numbered {}, not {}", "答案的编号是 $1，应为 $2"],
  ["a cost of {}, but the least is {}", "代价是 $1，但最小代价是 $2"],
  ["{}, but the greatest distance is {}", "答案是 $1，但最大距离是 $2"],
  ["{*}, but {} are enough", "用了 $1，但 $2 就够了"],
  ["{*}, but {} is enough", "用了 $1，但 $2 就够了"],
  ["{*}, but the shortest route has {}", "答案是 $1，但最短路线也要 $2"],
  ["{*}, but at most {} are allowed", "用了 $1，但最多允许 $2"],
  ["{} steps", "$1 步"],
  ["{} step", "$1 步"],
  ["it ends after {} of {} answers", "应有 $2 个答案，输出里只有 $1 个"],
  ["it ends before {*}", "输出提前结束，缺少$1"],
  ["line {}: {} follows the last answer", "第 $1 行：最后一个答案之后多出了 $2"],
  ["line {}: expected {*}, found {*}", "第 $1 行：应为$2，实际是$3"],
  ["line {}, column {}: expected {*}, found {*}", "第 $1 行第 $2 列：应为$3，实际是$4"],
  ["a move (U, D, L or R) or {*}", "走法（U、D、L、R）或$1"],
  ["a position such as {}", "形如 $1 的坐标"],
  ["the number of steps", "步数"],
  ["the number of tiles", "格数"],
  ["the cost", "代价"],
  ["the case's number", "数据编号"],
  ["a distance", "距离"],
  ["the end of the line", "行尾"],
  ["an empty line", "空行"],
];

const READING: Phrase[] = [
  [
    "unknown symbol {}: if it is an end, give {} or {}; otherwise name the walls with {}, and all else is floor",
    "不认识符号 $1：如果它是起点或终点，请在“读取方式”中填写$2或$3；否则请填写$4，其余符号都算作路",
  ],
  [
    "found no maze: if its walls are letters, name them with {}",
    "没有找到迷宫：如果墙是字母，请在“读取方式”中填写$1",
  ],
  [
    "both {} and {} could be the wall: name the walls with {}, and any end with {} or {}",
    "$1 和 $2 都可能是墙：请在“读取方式”中填写$3，起点和终点可填在$4和$5",
  ],
  ["this row has {*}, but those above have {}", "这一行有 $1，而上面各行有 $2 格"],
  [
    "this line has {*}, but line {} gives {} rows of {}, and this is row {}",
    "这一行有 $1，但第 $2 行写的是 $3 行 $4 列，这是其中第 $5 行",
  ],
  ["the input ends after {} of the {} rows that line {} gives", "第 $3 行写的是 $2 行，但输入只有 $1 行"],
  [
    "this map names a picture, and no folder was given to find it in: give {} with it, or the picture alone",
    "这张地图需要一张图片：请同时选中 $1，或只打开图片",
  ],
  ["case {} has no route, but {?} promises one", "第 $1 组数据没有通路，但 $2 保证有解"],
  [
    "both corners are walls: give {} and {} or, if walls and floor are swapped, {}",
    "两个角都是墙：请在“读取方式”中填写$1和$2；如果墙和路弄反了，请填写$3",
  ],
  [
    "with `1` as the wall there is no route, but with `1` as floor there is one: give {}",
    "把 1 当作墙时没有通路，当作路时则有：可在“读取方式”中填写$1",
  ],
  ["line {} is not part of a maze, and was skipped: {}", "第 $1 行不属于迷宫，已跳过：$2"],
  ["line {} gives the columns first, as the rows under it show", "从下面各行来看，第 $1 行先写的是列数"],
  ["with no mark to say otherwise, {*} and {*}", "没有标记，因此$1，$2"],
  ["with no mark to say otherwise, {*}", "没有标记，因此$1"],
  ["{} names {}, which is no tile of this file", "$1写的是 $2，但文件里没有这个符号"],
  ["the start is {*}", "起点取$1"],
  ["the goal is {*}", "终点取$1"],
];

const SETTINGS: Phrase[] = [
  ["the maze has over {} tiles or cells, {*}", "迷宫超过了 $1 格，$2"],
  ["the maze to watch has over {} tiles or cells, {*}", "要观看的迷宫超过了 $1 格，$2"],
  [
    "the set, unless it is saved as PDF, has over {} tiles or cells, {*}",
    "请改存为 PDF：整套迷宫超过了 $1 格，$2",
  ],
  ["{?} is over 64 MiB, {*}", "$1 超过了 64 MiB，$2"],
  ["which is too much for this page; the maze command takes more", "本页无法处理；maze 命令可以处理更大的"],
  ["{}: give a whole number from {} to {}", "$1：请填 $2 到 $3 之间的整数"],
  ["{} needs squares, and this is a {?} maze", "$1只适用于方形的迷宫"],
  ["{} needs walls that fill tiles, and these stand between cells", "$1只适用于砖块迷宫，不适用于细墙迷宫"],
  ["{} does not go with {}{?}", "$1和$2不能同时使用"],
  ["{} does not go with the layers of {}", "$1不能用于多层迷宫"],
  [
    "an unsolvable maze has no route, so it has no steps and no difficulty",
    "无解的迷宫没有路线，不能指定步数和难度",
  ],
  ["a maze needs at least one row and one column", "迷宫至少要有一行一列"],
  ["a word needs squares, hexagons or triangles, and not rings", "文字迷宫不能用圆形，请换一种格子形状"],
  ["a word for a maze needs from 1 to 60 characters that show", "文字应有 1 到 60 个可见字符"],
  [
    "the word would lose strokes at this size; use {} or more, or give no size",
    "这个大小会丢失笔画；至少需要$1，或者清空行数和列数",
  ],
  [
    "no font has a glyph for {?} ({?}); name a font that has it with {}",
    "内置字体中没有 $1（$2），请在“算法和更多选项”中选择自己的字体",
  ],
  ["{?} needs rows of squares; for a {?} maze use {?}", "$1 算法只适用于方形格子，请换一种算法或形状"],
  ["{?} needs whole rows; with a mask use {?}", "$1 算法不能用于轮廓，请换一种算法"],
  [
    "these mazes are too much alike for any to be {?}; ask for a larger maze or another algorithm",
    "这些迷宫太相像，分不出难度；请加大迷宫或换一种算法",
  ],
  [
    "no route at this size can have more than {} steps; ask for fewer, or for a larger maze",
    "这个大小的路线最多 $1 步；请减少步数或加大迷宫",
  ],
  [
    "the maze is too large to print: its corridors would be {} mm wide; save it as SVG or PNG",
    "迷宫太大，无法打印：通道将只有 $1 毫米宽；请存为 SVG 或 PNG",
  ],
  [
    "the mask is in pieces at this size; the maze fills the largest and leaves out {}%",
    "轮廓在这个大小下分成了几块；迷宫只填满最大的一块，舍去了 $1%",
  ],
  [
    "a search is shown only in a plain maze, with no costs, layers, bridges or items",
    "只能在没有代价、楼层、立交桥和道具的迷宫中观看搜索",
  ],
];

/** What was recognised in a picture is a list of short remarks. */
const PICTURES: Phrase[] = [
  ["{} cells", "$1 格"],
  ["{} tiles", "$1 格"],
  ["{} tile", "$1 格"],
  ["{} pixels", "$1 像素"],
  ["{} pixels (no square grid)", "$1 像素（没有方格）"],
  ["straightened", "已摆正"],
  ["light walls", "墙是浅色的"],
  ["no outer wall", "没有外墙"],
  ["joined only across faint ink or a narrow gap", "通路只能穿过淡墨或窄缝，请核对"],
  [
    "for want of marks or a pair of openings; {} and {} choose",
    "因为没有找到标记或成对的开口；可以点击来指定起点和终点",
  ],
  ["the corner {}", "角 $1"],
  ["the centre at {}", "中心 $1"],
  ["the opening at {}", "开口 $1"],
  ["the start moved {} pixels to the floor at {}", "起点移动了 $1 像素，到 $2 的空地上"],
  ["the goal moved {} pixels to the floor at {}", "终点移动了 $1 像素，到 $2 的空地上"],
  ...Object.entries({ top: "上", bottom: "下", left: "左", right: "右" }).flatMap(
    ([side, name]): Phrase[] => [
      [`in at the ${side}`, `从${name}边进`],
      [`out at the ${side}`, `从${name}边出`],
    ],
  ),
  ...Object.entries({ green: "绿", red: "红", blue: "蓝", purple: "紫", yellow: "黄" }).map(
    ([hue, name]): Phrase => [`the ${hue} mark at {}`, `${name}色标记 $1`],
  ),
];

/** These fit almost anything, and so come last. */
const JOINTS: Phrase[] = [
  ["{}", " $1 "],
  ["{*}; {*}", "$1；$2"],
  ["{*}, {*}", "$1，$2"],
  ["{*} or {*}", "$1或$2"],
  ["{*} in one part of the picture", "$1（在图片的一部分中）"],
  ["from {*} to {*}", "从$1 到$2"],
  ["from {*}", "从$1"],
  ["to {*}", "到$1"],
];

export const CHINESE_PHRASES: Phrase[] = [
  ["{?}:{}:{}: {*}", "$1 第 $2 行第 $3 列：$4"],
  ...VERDICTS,
  ...READING,
  ...SETTINGS,
  ...PICTURES,
  ...JOINTS,
];
