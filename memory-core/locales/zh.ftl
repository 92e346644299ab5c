### Model-translated from en.ftl, which has the notes. No native speaker has checked it.
### Simplified Chinese. Glossary, for 你: card 卡片, pair 对, flip 翻开, turn 回合, mate 另一张, face 面, hint 提示, pass 跳过,
### slip 失误, par 标准, recall 记忆力, round 轮, study 学习, known 已掌握, hand in 提交, history 记录, pupil 学生.

## The language

language-name = 简体中文
language-direction = ltr
format-decimal = .
format-thousands = ,
format-percent = { $number }%
format-date = YYYY年M月D日
format-comma = 、
format-semicolon = ；
format-sentence-gap = {""}
format-and = { $others }和{ $last }

## Names that a game gives

name-player = 玩家
name-player-numbered = 玩家{ $number }
name-bot = 机器人（{ $level }）
name-bot-numbered = 机器人{ $number }（{ $level }）
name-guest = { $owner }（{ $guest }）
level-random = 随机
level-easy = 简单
level-medium = 中等
level-hard = 困难
level-perfect = 完美
level-even = 势均力敌

## Faces and places

face-quoted = “{ $face }”
face-heard = 一段声音
face-picture = { $name }的图片
face-sound = { $name }的声音
place-number = { $number }号
place-short = （{ $first }，{ $second }）
place-column-first = 第{ $column }列第{ $row }行
place-row-first = 第{ $row }行第{ $column }列

## The board

board-size = 桌面有{ $columns }列、{ $rows }行。
board-all-down = { $cards }张卡片全都盖着。
board-other-row-down = 另一行盖着。
board-other-rows-down = 其他几行盖着。
board-row = 第{ $row }行：{ $shown ->
    [none] 全都盖着
    [some] { $cards }；其余盖着
   *[all] { $cards }
  }。
board-column = 第{ $column }列：{ $shown ->
    [none] 全都盖着
    [some] { $cards }；其余盖着
   *[all] { $cards }
  }。
board-in-column = 第{ $column }列是{ $card }
board-in-row = 第{ $row }行是{ $card }
card-front = 正面{ $face }
card-back = 背面{ $face }
card-turned = { $face }，刚翻开
card-matched = { $face }，已配对
left-pairs = 还剩{ $pairs }对。
left-all-pairs = 还剩{ $pairs }对：一对都还没找到。
left-whole-row = 第{ $row }行：全部。
left-in-column = 第{ $row }行：第{ $column }列。
left-in-columns = 第{ $row }行：第{ $columns }列。

## The state of play

status-alone = { $stage ->
    [over] { $turns }个回合后结束
    [you] 第{ $turn }回合 | 轮到你
   *[other] 第{ $turn }回合 | 轮到{ $name }
  } | { $pairs }对中找到{ $found }对
status-several = { $stage ->
    [over] { $turns }个回合后结束
   *[other] 第{ $turn }回合 | 轮到{ $name }
  } | { $scores }
status-score = { $name }：{ $score }
turn-yours = 轮到你了。
turn-of = 轮到{ $name }了。
in-hand = 第一张已翻开：{ $place }的{ $face }。
score-alone = 用{ $turns }个回合找到了{ $pairs }对中的{ $found }对。
score-several = { $turns }个回合后的比分：{ $scores }。

## A flip

own-flip = { $you ->
    [yes] 你
   *[no] { $name }
  }{ $open ->
    [yes] 选了
   *[no] 翻开了
  }{ $place }的{ $face }
flip-first = { own-flip }。
flip-miss = { own-flip }：和{ $other }不是一对{ $then ->
    [over] ，游戏结束
    [next] ，下面轮到{ $next }
   *[nothing] {""}
  }。
flip-match = { own-flip }：{ $alike ->
    [yes] 配对成功
   *[no] 和{ $other }配对成功
  }{ $then ->
    [over] ，游戏结束
    [next] ，下面轮到{ $next }
    [again] ，{ $next }再来一次
   *[nothing] {""}
  }！
flip-pass = { $name }跳过，因为继续翻更有利于对手。
flip-pass-to-end = { $name }选择跳过，好结束游戏，因为继续翻风险更大。
correction = 和{ $face }配对的是{ $place }的{ $other }。
event-conceal = 两张卡片盖回去了。
event-put-back = { $place }的卡片盖回去了。
event-end-preview = 卡片盖上了。
event-your-time = 你的时间到了。
event-time = { $name }的时间到了。
event-you-resign = 你认输了。
event-resign = { $name }认输了。
event-your-hint = 你用了一次提示。
event-hint = { $name }用了一次提示。
countdown = 还可以空翻{ $turns }个回合：要找到一对或翻一张新卡片，不然游戏就结束了。

## The result

result-unfinished = 还没结束。
result-cleared = 用{ $turns }个回合找到了全部{ $pairs }对。
result-found = 用{ $turns }个回合找到了{ $pairs }对中的{ $found }对。
result-scores = 比分：{ $scores }
result-you-resigned = 你认输了。
result-resigned = { $name }认输了。
result-several-resigned = { $names }认输了。
result-stalled = 游戏停住了：连续{ $turns }个回合没有配对，也没有翻新卡片。
cheer-cleared = 真棒！
cheer-stalled = 很努力了！
cheer-several = 好精彩！谢谢大家来玩。
result-winner = { $name }赢了！
result-draw = { $names }打平了。
par-open = 标准是{ $turns }个回合：每对一个回合。
par-you-beat = 你比标准还好：就算全都记得，平均也要{ $turns }个回合。
par-beaten = 这比标准还好：就算全都记得，平均也要{ $turns }个回合。
par = 标准：就算全都记得，平均也要{ $turns }个回合。

## Answers

hint-game-over = 游戏结束了。
hint-not-now = 现在轮到{ $name }，等轮到你再问吧。
hint = { $for_another ->
    [yes] 给{ $name }的
   *[no] {""}
  }提示：试试{ $place }；{ $reason ->
    [any] 翻哪张都一样；想找另一张可以再问
    [mate] 它和你的第一张是一对
    [seen-pair] 这一对的两张都出现过
    [seen-mate] 和你第一张配对的卡片在那里出现过
    [show-no-more] 这张出现过，翻新的会帮到对手
    [pass] 用两张见过的卡片跳过，因为继续翻会帮到对手
    [pass-to-end] 用两张见过的卡片跳过，按现在的比分结束游戏
   *[unseen] 这张还没出现过
  }。
odds-pair = 对手不失误时，拿这一对的胜率是{ $chance }。
odds-unseen = 对手不失误时，翻新卡片的胜率是{ $chance }。
odds-seen = 对手不失误时，翻见过的卡片的胜率是{ $chance }。
no-pass = 跳过要翻两张见过又不成对的卡片，现在还没有。
rules-open = 选两张配成一对的卡片。配对就得分{ $then ->
    [again] ，还可以再来一次
    [next] ，然后轮到下一位
   *[nothing] {""}
  }。
rules-hidden = 翻开两张卡片。配对了就留着{ $then ->
    [again] ，还可以再来一次
    [next] ，然后轮到下一位
   *[nothing] {""}
  }；没配上就盖回去。
refusal-column = 那里在桌面外面：列是从1到{ $columns }。
refusal-row = 那里在桌面外面：行是从1到{ $rows }。
refusal-same-card = 两次都是{ $place }这一张：请选两张不同的卡片。
refusal-matched = { $place }的卡片已经配对了：请选别的。
refusal-game-over = 不能这样做：游戏结束了。
refusal-miss-showing = 不能这样做：没配上的两张还翻着，请先盖回去。

## The review of a game

own-subject = { $you ->
    [yes] 你
   *[no] { $name }
  }
step-first = { own-subject }先翻开了{ $face }。
step-match = { own-subject }翻开了{ $face }：配对成功！
step-miss = { own-subject }翻开了{ $face }：和{ $other }不是一对。
own-seen-on = { $seen_on ->
    [0] 开局时
   *[other] 第{ $seen_on }回合
  }
slip-missed-mate = 第{ $turn }回合：{ own-subject }在{ own-seen-on }见过{ $place }的{ $alike ->
    [yes] 另一张
   *[no] {""}
  }{ $face }。
slip-missed-pair = 第{ $turn }回合：{ own-subject }本来可以拿走见过的一对，在{ $place }和{ $other_place }。
slip-seen-card = 第{ $turn }回合：{ own-subject }又翻了{ own-seen-on }见过的{ $place }，其实翻新卡片更好。
slip-showed-too-much = 第{ $turn }回合：{ own-subject }翻了{ $place }的新卡片，其实翻见过的透露得更少。
slip-missed-pass = 第{ $turn }回合：{ own-subject }翻了{ $place }，其实用两张见过的卡片跳过更好。
own-cost = { $cost ->
    [0] 不到0.01个回合
   *[other] { $cost }个回合
  }
slip-cost = 这多花了{ own-cost }。
slip-hardly = 胜率几乎没变。
slip-chance = 胜率从{ $from }降到了{ $to }。
luck-bad = 运气不好，多花了{ own-cost }。
luck-good = 运气好，省了{ own-cost }。
luck-bad-chance = 运气不好，{ $name }的胜率从{ $from }变成了{ $to }。
luck-good-chance = 运气好，{ $name }的胜率从{ $from }变成了{ $to }。
review-nothing = 还没翻过卡片，没有可以回顾的。
review-hints = { own-subject }用了{ $hints }次提示。靠提示翻的不算成绩。
review-more = 类似的还有{ $count }处。
review-with-help = 在帮助下没有失误。
review-no-mistakes = 没有失误：每一张都是当时最好的选择。
review-nobody-missed = 出现过的配对，谁都没有错过。
own-luck = { $luck ->
    [0] 不到0.01个回合
   *[other] { $luck }个回合
  }
review-memory-and-luck = { $memory ->
    [helped] 没有浪费回合
    [perfect] 记得一点不差
   *[slips] 记忆失误多花了{ own-cost }
  }，{ $fortune ->
    [bad] 坏运气多花了{ own-luck }
    [good] 好运气省了{ own-luck }
   *[even] 运气没有影响
  }。
review-sum = 加上标准的{ $par }个回合，就是实际的{ $turns }个回合{ $finished ->
    [yes] {""}
   *[no] ，预计还要{ own-cost }
  }。
review-best-cards = { $name }翻了{ $flips }次，有{ $best }次选到了最好的卡片。
review-even-luck = 大家的运气差不多。
review-luck-with = { $name }的运气更好。
review-mates = 有{ $shown }次另一张已经出现过，{ own-subject }记住了{ $found }次。
chart-lost = 每个回合多花的回合数：
chart-chance = { $name }每个回合的胜率：
chart-turn = 回合

## After a round

time-seconds = { $seconds }秒
time-minutes = { $minutes }分钟
time-both = { $minutes }分{ $seconds }秒
kind-hidden = { $rows }×{ $columns }
kind-preview = { $rows }×{ $columns }（先看一眼）
kind-open = { $rows }×{ $columns }（一直翻开）
round-took = 用时{ $time }。
best-first = 你在{ $board }的第一个纪录：{ $turns }个回合。
best-turns = { $board }的个人新纪录：从{ $turns_before }个回合减到{ $turns }个！
best-time = { $board }的个人新纪录：从{ $before }减到{ $time }！
best-both = { $board }的个人新纪录：从{ $turns_before }个回合减到{ $turns }个，从{ $before }减到{ $time }！
tally-none-cleared = { $rounds }轮之后：还没有全部找完过。
tally-average = { $rounds }轮之后：平均{ $turns }个回合。
tally-average-of = { $rounds }轮之后：找完的{ $boards }轮平均{ $turns }个回合。
tally-results = { $rounds }轮之后：{ $results }。
tally-wins = { $name }赢{ $wins }局
tally-draws = 平{ $draws }局
deal-even = 按你最近的游戏，势均力敌的机器人记忆力是{ $recall }。
deal-even-unknown = 还没有你的游戏记录，势均力敌的机器人记忆力是50。
deal-sample = 这局用词表{ $pairs }对中的{ $dealt }对。

## Study

standing = 共{ $pairs }对：{ $new }对没学过，{ $learning }对正在学，{ $known }对已掌握。
standing-short = 已掌握{ $known }/{ $pairs }
reason-missed = 有{ $pairs }对答错了，马上会再出现。
reason-fresh = 有{ $pairs }对，改天再找到就算掌握了。
reason-untested = 有{ $pairs }对是最后剩下的或用了提示，所以会再问一次。
reason-faded = 有{ $pairs }对快忘了，需要练习。
reason-only-pair = 词表要有第二对才能出题。
stage-new = 没学过
stage-missed = 上次错了
stage-untested = 最后剩下的，或用了提示
stage-fresh = 改天再找一次
stage-faded = 快忘了
stage-known = 已掌握
today-short-done = 今天：完成
today-short = 今天：还剩{ $pairs }对
today = 今天还剩{ $pairs }对（{ $kinds }）。
today-missed = { $pairs }对答错的
today-due = { $pairs }对要复习的
today-new = { $pairs }对新的
today-done = 今天的任务完成了。
come-back-tomorrow = 明天再来练{ $pairs }对吧。
come-back = { $days }天后再来练{ $pairs }对吧。
no-new-pairs = 每天的新卡片设成了0对。
pair = { $front } = { $back }
recap-missed = 答错的：{ $list }。
recap-left = 这一轮结束时还有{ $pairs }对没找到。
recap-nothing = 一个都没错。

## Statistics

player-latest = { $games }局，最近一局在{ $date }；连续{ $days }天。
player-none-since = { $date }以后没有玩过。
player-none-finished = 还没有玩完过一局。
player-given-up = 放弃的{ $games }局没有算。
player-against = 对{ $name }：{ $won }胜{ $drawn }平{ $lost }负。
player-best = { $board }的最好成绩：{ $turns }个回合。
player-best-timed = { $board }的最好成绩：{ $turns }个回合，{ $time }。
player-knows = 学过的{ $pairs }对中掌握了{ $known }对。
player-knows-of-list = 词表的{ $listed }对中学过{ $pairs }对，掌握了{ $known }对。
player-recall = 记忆力：{ $last }分，满分100。
player-recall-went = 记忆力从{ $first }分变成{ $last }分，满分100。
player-recall-chart = 记忆力的变化，满分100：{ $first } { $chart } { $last }
stats-no-games-yet = 还没有游戏。
stats-no-games = 没有游戏。
stats-games = 一共{ $games }局。
stats-games-given-up = 一共{ $games }局，不含放弃的{ $given_up }局。
stats-scope = { $of_list ->
    [yes] { $title }，{ $pairs }对
   *[no] 所有卡片
  }{ $span ->
    [between] ，从{ $since }到{ $until }
    [since] ，从{ $since }起
    [until] ，到{ $until }为止
   *[all] {""}
  }。
stats-nothing-from = 没有记录：{ $names }。
stats-nothing-in-these-days = 这段时间没有记录：{ $names }。
stats-joined = 文件{ $files }里的{ $name }，只按名字算作同一个人。
stats-hardest = 最难的几对
stats-pair = { $front } = { $back }：{ $played }次中错{ $missed }次
stats-pair-confused = { $front } = { $back }：{ $played }次中错{ $missed }次，和{ $other }弄混了
table-name = 名字
table-games = 局数
table-known = 掌握
table-known-of-met = 掌握/学过
table-last = 最近
table-date = M/D
table-never = 从未
history-damaged = 第{ $line }行已损坏，跳过了。
history-newer = 第{ $line }行是更新的版本写的，跳过了。
history-too-long = 第{ $line }行太长，跳过了。
history-more = 另外还跳过了{ $lines }行。

## Why a game cannot start or a save cannot be opened

error-detail = 有一个值不对
error-empty-board = 桌面至少要有一行一列和2张卡片
error-large-board = { $rows }×{ $columns }太大了：最多放256张卡片，比如16×16
error-odd-board = { $rows }×{ $columns }的卡片数是单数：请把行数或列数改成双数
error-players = 玩家可以是1到8人，不能是{ $players }人
error-stall-limit = 空翻的上限至少是2，不能是{ $limit }
error-name-count = 有{ $players }位玩家，却有{ $names }个名字
error-empty-name = 有一个名字是空的：请写成 Lin,Ming,bot:hard 这样
error-shared-name = 有两位玩家都叫{ $name }：请各取一个名字
error-face-count = 卡片够{ $pairs }对，桌面却要{ $needed }对
error-face-length = 有一面是空的，或超过了{ $most }个字符
error-shared-face = 有两对的一面相同：“{ $face }”
error-short-list = 词表有{ $pairs }对，{ $rows }×{ $columns }的桌面却要{ $needed }对
error-few-animals = 动物只够{ $pairs }对，不够{ $needed }对：请用小一点的桌面，或者用字母
error-few-pictures = { $theme }的图片只够{ $pairs }对，不够{ $needed }对：请用小一点的桌面，或者用字母
error-long-review = 这局太长，不能回顾：翻了{ $flips }次，上限是{ $limit }次
history-unfinished = 游戏还没结束
history-too-large = 这一局太长，记录不下
history-none = 这不是游戏记录
history-unreadable = 记录读不出来
save-empty = 文件是空的
save-too-large = 文件太大：上限是64 MiB
save-newer = 它是更新的版本保存的（格式{ $version }）：请更新后再打开
save-damaged = 这不是保存的游戏，或者已损坏
setting-unknown = 没有“{ $name }”这个设置
setting-value = { $name }不能是“{ $value }”
setting-swaps = swaps最多是{ $most }
setting-delay = 请填0到3600秒，比如1.5
setting-challenge = 它不完整或已损坏
setting-round = from-round需要那一轮的seed
setting-not-alone = 一次只能一个人学习：请只填一个名字
setting-no-list = 没有可以取卡片的词表

## How a word list was read

own-separator = { $separator ->
    [nothing] 无
    [tab] 制表符
    [comma] 逗号
    [semicolon] 分号
    [space] 空格
    [dash] 破折号
    [arrow] 箭头
    [spaces] 连续的空格
    [script] 文字变换处
    [bold] 粗体结束处
    [pronunciation] 音标
    [brackets] 最后的括号
    [hyphen] 第一个连字符
    [lines] 行尾
   *[mark] “{ $mark }”
  }
reading = 已按{ $kind ->
    [workbook] 电子表格
    [csv] CSV
    [markdown] Markdown表格
    [anki] Anki导出文件
    [quizlet] Quizlet导出文件
    [html] HTML表格
    [document] 文档
    [anki-package] Anki卡组包
    [json] JSON
   *[typed] 手动输入的词表
  }读取{ $has_sheet ->
    [yes] ，工作表“{ $sheet }”
   *[no] {""}
  }{ $has_encoding ->
    [yes] ，编码{ $encoding }
   *[no] {""}
  }{ $has_separator ->
    [yes] ，按{ own-separator }分开
   *[no] {""}
  }，{ $one_column ->
    [yes] 第{ $front }列
   *[no] 第{ $front }列和第{ $back }列
  }。
quoted-pair = “{ $front }”/“{ $back }”
quoted = “{ $text }”
notice-guessed-encoding = 没有标明是UTF-8，所以按{ $encoding }读取。
notice-other-encoding = 按{ $encoding }读会是“{ $text }”。
notice-damaged-letters = 第{ $line }行：损坏的字符显示为�。
notice-could-be-one-column = 它也可能只是一列单词。
notice-other-separator = 也可以按{ own-separator }分开。
notice-one-column = 按一列读取，所以每对的两张卡片一样。
notice-padding = 去掉了每行两端的“{ $mark }”。
notice-other-sheet = 跳过了工作表“{ $sheet }”。
notice-note-column = 第{ $line }行：从这里往下，第{ $column }列（“{ $text }”）用作备注。
notice-other-column = 第{ $line }行：从这里往下，跳过了第{ $column }列（“{ $text }”）。
notice-header = 第{ $line }行：跳过了表头{ $row }。
notice-maybe-header = 第{ $line }行：把“{ $text }”当作一对，但它可能是标题。
notice-title = 第{ $line }行：跳过了标题“{ $text }”。
notice-comment = 第{ $line }行：把“{ $text }”当作注释跳过了。
notice-incomplete = 第{ $line }行：“{ $text }”缺一面，跳过了。
notice-too-long = 第{ $line }行：“{ $text }”超过{ $most }个字符，跳过了。
notice-joined = 第{ $line }行：把“{ $text }”接到了前一面。
notice-other-mark = 第{ $line }行：“{ $text }”用的分隔符和其他行不同。
notice-stray-quote = 第{ $line }行：没有闭合的引号当作文字保留了。
notice-shared-face = 第{ $line }行：{ $row }和第{ $earlier }行有一面相同，去掉了。
notice-spare-separator = 第{ $line }行：读成了“{ $text }”，但也可以在别处分开。
notice-markup = 第{ $line }行：保留了“{ $text }”里的HTML。要去掉它，请在第一行写 #html:true。
notice-hidden-row = 第{ $line }行：跳过了隐藏的行。
notice-hidden-rows = 从第{ $line }行起，跳过了{ $count }个隐藏的行。
notice-hidden-column = 跳过了隐藏的第{ $column }列。
notice-media = 略去了{ $count }个图片或声音。
notice-more = 类似的还有{ $count }处。
flaw-raised = 第{ $line }行：“{ $text }”里的上标或下标写在了括号里。
flaw-struck = 第{ $line }行：保留了“{ $text }”里带删除线的文字。
flaw-mathematics = 第{ $line }行：“{ $text }”里的公式没有排版。
flaw-number-format = 第{ $line }行：“{ $text }”在表格里可能显示得不一样。
flaw-symbol = 第{ $line }行：略去了“{ $text }”里的符号或图片。
flaw-no-value = 第{ $line }行：“{ $text }”是没有保存结果的公式，跳过了。请用表格软件打开文件再保存。
flaw-formula-error = 第{ $line }行：跳过了错误值“{ $text }”。
flaw-occlusion = 第{ $line }行：跳过了一条遮挡图片的笔记。
remedy-split = 把各行分开
remedy-use = 使用
remedy-keep = 保留
remedy-skip = 跳过
remedy-keep-both = 都保留
remedy-other = 就这样读

## Why a file gives no list

list-too-large = 文件太大：上限是16 MiB
list-too-much = 解压后太大：请把需要的行复制到新文件里
list-unreadable = 读不出来
list-damaged-workbook = 这个电子表格已损坏：请用表格软件打开，再保存一次
list-damaged-document = 这个文档已损坏：请用文字处理软件打开，再保存一次
list-damaged-package = 这个Anki卡组包已损坏：请从Anki重新导出
list-encrypted = 它加密了：请用原来的软件打开，去掉密码再保存
list-database = 这是数据库：如果是Anki的，请在Anki里选“文件”“导出”，再选卡组包或纯文本笔记
list-none = 这不是带词表的文本或电子表格：请把词表复制到表格里，存为“CSV UTF-8”
list-bad-text = 第{ $line }行不是有效的{ $encoding }：请存为“CSV UTF-8”
list-bad-json = 第{ $line }行不是有效的JSON：请看看那里的逗号、引号或括号是多了还是少了
list-no-such-sheet = 没有这个工作表，只有{ $sheets }
list-no-pairs = 里面一对也没有：每行要有一两个单元格，比如“狗,dog”
file-pdf = 这是PDF：请选中里面的词表，复制后粘贴到文本文件里
file-old-document = 这是旧格式的文档：请用文字处理软件打开，存为.docx或.odt
file-rare-workbook = 这是少见格式的电子表格：请用表格软件打开，存为.xlsx或.ods
file-iwork = 它来自Pages、Numbers或Keynote：请在那里选“文件”“导出为”，再选Word或Excel
file-presentation = 这是演示文稿：请从幻灯片复制词表，粘贴到文本文件里
file-book = 这是电子书：请复制里面的词表，粘贴到文本文件里
file-web-page = 这是没有表格的网页：请打开它，复制词表，粘贴到文本文件里
file-kvtml = 这是KVTML词表：请用Parley或KWordQuiz打开，导出为CSV
file-xml = 这是XML：请用生成它的软件打开，把词表导出为CSV
file-h5p = 这是H5P活动：请用它的编辑器打开，把单词复制到表格里
file-google = 这是Google云端硬盘的快捷方式：请打开它，选“文件”“下载”，再选Word或Excel
file-picture = 这是图片：如果上面是词表，请把单词输入到文本文件里
file-sound = 这是声音，不是词表：请把里面的单词输入到文本文件里
file-video = 这是视频，不是词表：请把里面的单词输入到文本文件里
file-archive = 这是压缩包：请先解压，再选里面的词表
file-program = 这是程序，不是词表：请选有单词的文件
file-utf32 = 这是UTF-32文本：请用编辑器打开，存为UTF-8
file-game = 这是本游戏的存档、记录或备份：请选玩过的那份词表
zip-damaged = 解压不了
zip-encrypted = 需要密码
zip-too-large = 解压后太大
option-columns = 请填两个从1数起的列号，比如1,3
option-separator = 请填两面之间的文字，比如 = 或 tab，或者填 none；不能用引号
option-encoding = 请填编码的名称，比如utf-8、gbk、big5、windows-1252或shift_jis
option-language = 请填语言代码，比如en或zh

## The themes' pictures

picture-1f436 = 小狗
picture-1f438 = 青蛙
picture-1f437 = 小猪
picture-1f41f = 鱼
picture-1f98b = 蝴蝶
picture-1f418 = 大象
picture-1f980 = 螃蟹
picture-1f427 = 企鹅
picture-1f981 = 狮子
picture-1f422 = 乌龟
picture-1f41d = 蜜蜂
picture-1f419 = 章鱼
picture-1f989 = 猫头鹰
picture-1f40c = 蜗牛
picture-1f992 = 长颈鹿
picture-1f433 = 鲸鱼
picture-1f41e = 瓢虫
picture-1f993 = 斑马
picture-1f40d = 蛇
picture-1f413 = 公鸡
picture-1f430 = 兔子
picture-1f42b = 骆驼
picture-1f987 = 蝙蝠
picture-1f404 = 奶牛
picture-1f412 = 猴子
picture-1f986 = 鸭子
picture-1f40a = 鳄鱼
picture-1f994 = 刺猬
picture-1f98a = 狐狸
picture-1f43c = 熊猫
picture-1f99a = 孔雀
picture-1f411 = 绵羊
picture-1f40e = 马
picture-1f998 = 袋鼠
picture-1f99c = 鹦鹉
picture-1f41b = 毛毛虫
picture-1f431 = 小猫
picture-1f988 = 鲨鱼
picture-1f9a2 = 天鹅
picture-1f401 = 老鼠
picture-1f98c = 鹿
picture-1f41c = 蚂蚁
picture-1f428 = 考拉
picture-1f98f = 犀牛
picture-1f990 = 虾
picture-1f995 = 恐龙
picture-1f42f = 老虎
picture-1f985 = 老鹰
picture-1f410 = 山羊
picture-1f984 = 独角兽
picture-1f34e = 苹果
picture-1f34c = 香蕉
picture-1f347 = 葡萄
picture-1f353 = 草莓
picture-1f349 = 西瓜
picture-1f352 = 樱桃
picture-1f34d = 菠萝
picture-1f34b = 柠檬
picture-1f95d = 猕猴桃
picture-1f955 = 胡萝卜
picture-1f33d = 玉米
picture-1f966 = 西兰花
picture-1f346 = 茄子
picture-1f951 = 牛油果
picture-1f9c0 = 奶酪
picture-1f968 = 椒盐卷饼
picture-1f950 = 牛角包
picture-1f35e = 面包
picture-1f355 = 比萨
picture-1f354 = 汉堡
picture-1f35f = 薯条
picture-1f32d = 热狗
picture-1f35d = 意大利面
picture-1f373 = 煎蛋
picture-1f37f = 爆米花
picture-1f366 = 冰淇淋
picture-1f369 = 甜甜圈
picture-1f36a = 饼干
picture-1f382 = 蛋糕
picture-1f36d = 棒棒糖
picture-1f36b = 巧克力
picture-1f95b = 牛奶
picture-1f697 = 汽车
picture-1f68c = 公交车
picture-1f692 = 消防车
picture-1f691 = 救护车
picture-1f693 = 警车
picture-1f695 = 出租车
picture-1f69c = 拖拉机
picture-1f69a = 卡车
picture-1f6b2 = 自行车
picture-1f6f4 = 滑板车
picture-1f6f5 = 摩托车
picture-1f682 = 火车
picture-1f681 = 直升机
picture-1f680 = 火箭
picture-26f5 = 帆船
picture-1f6a2 = 轮船
picture-1f6f8 = 飞碟
picture-1f6a0 = 缆车
picture-1f991 = 鱿鱼
picture-1f99e = 龙虾
picture-1f421 = 河豚
picture-1f420 = 热带鱼
picture-1f42c = 海豚
picture-1f41a = 贝壳
picture-1f30a = 海浪
picture-2693 = 船锚
picture-1f334 = 椰子树
picture-1f9dc = 美人鱼
picture-1f534 = 圆形
picture-1f7e6 = 正方形
picture-1f53a = 三角形
picture-2b50 = 星星
picture-1f536 = 菱形
picture-1f49a = 爱心
picture-1f319 = 月亮
picture-2795 = 加号
picture-274c = 叉号
picture-2b55 = 圆环
picture-1f4a7 = 水滴
picture-26a1 = 闪电
picture-1f300 = 螺旋
picture-2753 = 问号
picture-27b0 = 绳圈
picture-1f4a0 = 花朵
picture-1f532 = 方框
picture-1f3b5 = 音符
picture-1f9f8 = 玩具熊
picture-1f388 = 气球
picture-1fa81 = 风筝
picture-1fa80 = 悠悠球
picture-1f9e9 = 拼图
picture-1f3b2 = 骰子
picture-26bd = 足球
picture-1f3c0 = 篮球
picture-1f941 = 鼓
picture-1f3ba = 小号
picture-1f3b8 = 吉他
picture-1f3a8 = 颜料
picture-1f381 = 礼物
picture-1f6f9 = 滑板
picture-1f3a0 = 旋转木马
picture-1f3d3 = 乒乓球
picture-1f451 = 王冠
picture-1f3af = 飞镖盘
picture-1f33b = 向日葵
picture-1f337 = 郁金香
picture-1f339 = 玫瑰
picture-1f338 = 樱花
picture-1f333 = 大树
picture-1f335 = 仙人掌
picture-1f340 = 四叶草
picture-1f341 = 枫叶
picture-1f344 = 蘑菇
picture-1f330 = 栗子
picture-1f308 = 彩虹
picture-1f31e = 太阳
picture-1f3e1 = 房子
