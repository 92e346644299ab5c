### Model-translated from en.ftl, which has the notes. No native speaker has checked it.
### The glossary is in the library's file of the same name.

## When the game cannot run

no-scripts-title = 游戏在这里运行不了
no-scripts-why = 你是在预览里打开的，或者浏览器关闭了JavaScript。
no-scripts-computer = 在电脑上，请下载这个文件，再从“下载”文件夹打开。
no-scripts-phone = 在iPad或手机上，这样的文件可能完全打不开。请向老师要游戏的链接，或者请老师把它作为SCORM包放到学校的网站上。
start-failed = 游戏没能启动。它需要Chrome 115、Firefox 121或Safari 16.4，还需要完整的文件。
crashed = 出了点问题。你的游戏已保存：刷新页面就能继续。

## Labels that several screens have

brand = 记忆翻牌
count-pairs = { $pairs }对
count-turns = { $turns }个回合
count-hints = { $hints }次提示
count-stars = { $stars }颗星
count-wins = 赢{ $wins }局
part-of = { $part }/{ $all }
size = { $rows }×{ $columns }
and-more = 另外{ $count }个
close = 关闭
cancel = 取消
undo = 撤销
start = 开始
print = 打印
you = 你
name = 名字
your-name = 你的名字
your-name-optional = 你的名字（可不填）
no-name-yet = 还没有名字
title = 标题
colour = 颜色
not-saved = 没有保存
all-lists = 所有词表
the-list = 词表
the-result = 结果
study = 学习
a-game = 游戏
study-them = 开始学习
see-my-words = 看我的单词
hand-them-out = 发给学生
download-csv = 下载为CSV
download-backup = 下载备份
how-to-win = 怎样才能赢
daily-deal = 每日一局
games-being-read = 请稍等：正在读取你的游戏。
note-heard = 备注：{ $note }
untitled-list = 未命名词表
untitled-report = 班级报告
untitled-report-numbered = 班级报告{ $number }
untitled-pictures = 图片
untitled-sounds = 声音
untitled-cards = 我的卡片
untitled-text = 粘贴的文字
untitled-copy = { $title }（我的副本）
unnamed-file = 没有名字
colour-name = { $colour ->
    [orange] 橙色
    [teal] 青色
    [pink] 粉色
    [blue] 蓝色
    [green] 绿色
    [purple] 紫色
    [brown] 棕色
    [red] 红色
    [yellow] 黄色
   *[indigo] 靛蓝色
  }
avatar-name = { $avatar ->
    [sunglasses] 墨镜
    [cowboy] 牛仔帽
    [party] 派对
    [glasses] 眼镜
    [halo] 光环
    [stars] 星星眼
    [yum] 好吃
    [wizard] 魔法师
    [fairy] 小仙子
    [ghost] 幽灵
    [alien] 外星人
    [rocket] 火箭
    [rainbow] 彩虹
    [sunflower] 向日葵
    [ball] 皮球
   *[smile] 微笑
  }

## Around every screen

tab-play = 游戏
tab-new-game = 新游戏
tab-cards = 卡片
tab-progress = 进度
who-playing = 正在玩的人：
who-unknown = 谁？
who-change = 换成{ $name }
language = 语言
language-of-browser = 跟随浏览器
language-note = 译文由AI模型撰写，没有经过母语者校对。
try-again = 再试一次
reading-files = 正在读取{ $files }个文件…
show-as-text = 显示为文字
download-the-file = 下载文件
close-message = 关闭这条消息
ask-give-up = 要放弃这一局吗？
ask-give-up-named = { $name }，要放弃这一局吗？
ask-give-up-study = 已经玩过的那几对仍然算数。
ask-give-up-yes = 放弃
ask-give-up-no = 继续玩
ask-erase = 要永久删除{ $thing }吗？
ask-erase-all = 要永久删除全部{ $count }项吗？
ask-erase-why = 删除后不能恢复。
ask-erase-yes = 永久删除
ask-erase-no = 保留
ask-voice = 要使用在线语音吗？
ask-voice-why = 这台设备上没有“{ $voice }”。浏览器会把要读的每个单词通过互联网发给语音的提供方。凡是在这里没有语音的词表都会这样，直到你在词表页面停用它。
ask-voice-yes = 好，发送单词
ask-voice-no = 不朗读
ask-class = 这是另一个班吗？
ask-class-why = 这些学生都还不在“{ $title }”里。
ask-class-new = 新建报告
ask-class-add = 加到里面
ask-scan = 请用相机扫一扫
ask-who-hands-in = 是谁要提交？
ask-challenge = 向别人挑战
ask-copy-text = 文字
ask-copy-how = 请复制这段文字，保存或发送。把它粘贴到“卡片”里就能再打开。
ask-copy-yes = 复制

## What the page says of what was just done

bad-link = 这个链接用不了：{ $why }。给你换了一局。
link-needs-list = 这个链接需要词表，可你还没有自己的卡片：请到“卡片”里添加。
damaged-link = 这个链接用不了：里面的卡片不完整、已损坏或太多。请再要一次链接。给你换了一局。
list-has-no-pair = 那份词表还一对都没有。一对要有正面和背面。
cannot-start = 那一局开始不了：{ $why }。
list-gone = 那一局的词表已删除或是空的，给你换了一局。
no-review = 不能回顾：{ $why }。
files-left-out = 略去了{ $names }：{ $why }。
bad-save = { $file }：{ $why }。
bad-list = { $file }用不了：{ $why }。
bad-text = 这段文字用不了：{ $why }。
unknown-lines = { $file }不是记录，也不是备份。如果它被编辑器保存过，请用下载时的原文件。
one-picture-a-face = 一面只能放一张图片。其余的加到词表里了。
sounds-placed = 给这份词表的单词加了{ $sounds }段声音。
sounds-placed-new = 加了{ $sounds }段声音。这些名字不在词表里，已作为新的几对加在末尾：{ $names }。
microphone-not-offered = 这个浏览器在这里不提供麦克风。请以文件或https地址打开页面，或者选一个声音文件。
microphone-refused = 没有得到麦克风权限。请在浏览器里这个页面的设置中允许，或者选一个声音文件。
microphone-missing = 没找到麦克风，或者别的程序正在用它。
microphone-silent = 什么也没听到。请检查麦克风，再试一次。
prompt-left-out = “{ $text }”出现在好几张图片旁边，略去了。
own-media = { $media ->
    [pictures] { $pictures }张图片
    [sounds] { $sounds }段声音
   *[both] { $pictures }张图片和{ $sounds }段声音
  }
media-left-out = 略去了{ own-media }：文件里没有、这个浏览器不支持，或者页面放不下。
no-cards-in-page = { $file }是这个页面的副本，里面没有卡片。
newer-backup = 那份备份是这个页面的新版本做的。请在新版本里打开。
too-much-for-link = 这些卡片太多，链接放不下。请下载SCORM包或页面副本。
too-much-for-handout = 这些卡片太多，一份作业最多放2000张图片、2000段声音，总共35 MB。请把词表改小一些。
link-copied = 链接已复制。把它粘贴到消息里吧。
drop-undone = 那些文件没有保存。你可以再拖进来一次。
nothing-to-hand-in = 先玩完一轮，才有东西可以提交。
shared = 你的成绩已交给你选的应用。请确认老师收到了。
not-shared = 什么都没有提交。
results-saved = 现在把文件“{ $file }”交给老师吧。它在“下载”文件夹里。
only-backups = 这个页面有自己的卡片，只接受备份文件。
not-kept = 这一局太长，保存不了。
joined = 添加了{ $games }局。
joined-people = 添加了{ $names }玩的{ $games }局。
nothing-to-join = 那些游戏这里都已经有了。
finished-before = 这一局已经玩完过，只算一次。
game-waits = 这是另一局。要继续一起玩的那一局，请换回开局的人。
game-waits-named = 这是另一局。要继续一起玩的那一局，请换回{ $name }。
restored = 恢复了{ $people }个人、{ $lists }份词表和{ $games }局游戏。
restored-reports = 其中的{ $reports }份班级报告在“进度”里。
restored-deleted = 还有一些在“卡片”最下面的“回收站”里。
restored-damaged = 备份已损坏或不完整，有{ $parts }处读不出来。
copied = 你现在改的是自己的副本“{ $title }”。
lost-changes = 这个浏览器的存储空间被禁用或已满，最近的一些修改丢失了。
unread-storage = 这里存的一部分内容，这个页面读不了。它们原样留着。
in-a-frame = 如果没有保存下文件，是外面的网站禁止了下载。请在单独的标签页里打开这个页面。
warning-unstored = 没有保存：这个浏览器的存储空间被禁用或已满。你可以继续玩，但关闭页面前请下载备份。
warning-partly-read = 这个浏览器的存储空间没有响应，这里和下载的文件里可能缺少词表和游戏。请刷新页面。
warning-unsent = 学校的网站没有收到你的成绩。成绩还在这台设备上：请再试一次，或者按“提交”。
warning-missing-media = “{ $title }”的{ own-media }没能保存。请重新添加同样的文件，或者移除那几对。

## Reasons

why-too-large = 太大了
why-no-file = 不是能读取的文件。如果是文件夹，请把里面的文件拖进来
why-picture = 这个浏览器读不了这种图片
why-heic = 这个浏览器读不了HEIC照片。请导出为JPEG
why-video = 卡片不能显示视频
why-sound = 已损坏，或者这个浏览器播放不了这种声音
why-long-sound = 对卡片来说太长了，最多45秒，或2 MB的MP3
why-zip = 这个.zip已损坏，或者套在另一个里面。请重新下载，或者解压后把文件拖进来
why-locked = 需要密码。请解压.zip，再把文件拖进来
why-too-many-files = .zip里的文件太多，这一个和后面的都没有读取
why-crashed = 已损坏或太大：请用原来的软件打开，再保存一次
why-no-reader = 这个页面副本不完整：请刷新，或者重新获取
why-handout = 这是游戏本身，里面没有成绩。成绩要用它的“提交”按钮生成
why-backup = 这是整台设备的备份。成绩要用“提交”按钮生成
why-empty = 它是空的
why-no-results = 里面没有成绩，或者已损坏

## Deleted things

thing-person = { $name }及其游戏
thing-unnamed-person = 一个没有名字的人及其游戏
thing-list = 词表“{ $title }”
thing-empty-pair = 空的一对
thing-pair = “{ $title }”里的一对“{ $pair }”
thing-picture = “{ $title }”里的图片“{ $name }”
thing-sound = “{ $title }”里的声音“{ $name }”
thing-round = 没玩完的{ $rows }×{ $columns }游戏
thing-report = 报告“{ $title }”
thing-join = { $names }的{ $games }局游戏
thing-gone = 已经不在的内容
deleted = 已删除：{ $thing }。
removed = 已移除：{ $thing }。
brought-back = 已恢复：{ $thing }。
bin = 回收站
bin-counted = 回收站（{ $count }）
bin-empty = 这里是空的。你删除的东西会留在这里，直到永久删除。
bin-about = 这些会留在这里，直到你永久删除。
bin-erase-all = 全部永久删除
bin-restore = 恢复
bin-restore-thing = 恢复：{ $thing }
bin-erase = 永久删除
bin-erase-thing = 永久删除：{ $thing }
keep = 保管好数据
keep-about = 人、词表和游戏都存在这个浏览器里。备份是包含全部内容的一个文件，可以留着，也可以带到别的设备上。
keep-restore = 恢复备份

## The board

caption-preview = 仔细看！
caption-find = 找出每一对
caption-second = 另一张在哪儿？
caption-match = 配对成功！
caption-miss = 不是一对
caption-turn = 轮到{ $name }
caption-again = 配上了！{ $name }再来
aside-pair = 这张能配成一对。
aside-mate = 另一张在这里。
aside-unseen = 试试谁都没见过的卡片。
aside-show-no-more = 翻一张见过的，什么也别透露。
aside-pass-to-end = 跳过，就这样结束游戏。
aside-pass = 跳过吧：新卡片会透露太多。
aside-found = 这一对已经找到了。选别的卡片吧。
aside-same-card = 再选另一张卡片吧。
aside-wait = 等一等{ $name }。
aside-passed = { $name }跳过了。
aside-no-pass = 跳过需要两张见过又不成对的卡片。
aside-listened = 如果就是它，请再选一次。
heard-new-game = 新的一局。
heard-keys = 在桌面上，用方向键在卡片间移动，用回车键或空格键翻开。
heard-timed-preview = 所有卡片会翻开一会儿。
heard-preview = 所有卡片都翻开给你看。选“好了”就会盖上。
heard-open = 所有卡片一直翻开着。
heard-game = 记忆翻牌。{ $rules }
heard-study = 学习。{ $rules }
the-board = 桌面
card-label = 第{ $column }列第{ $row }行：{ $state ->
    [down] 盖着
    [seen] 盖着，见过
   *[up] { $card }
  }{ $numbered ->
    [yes] ，{ $number }号
   *[no] {""}
  }
card-seen = 见过
a-sound = 一段声音
hear-it = 听一听
wait-title = 请稍等
wait-text = 正在读取你的游戏。
occasion-practice = 练习：不计纪录
occasion-earlier = 以前某一天的那一局
occasion-rival = 挑战{ $name }：{ $result }
occasion-challenge = 要挑战的成绩：{ $result }
to-win = 胜率：
to-win-at-least = 胜率至少：
to-win-pair = 这一对
to-win-unseen = 新卡片
to-win-seen = 见过的
seat-found = { $found }/{ $pairs }对
seat-helped = 有小帮手
unmute = 打开声音
mute = 静音
full-screen = 全屏
leave-full-screen = 退出全屏
play-ready = 好了
play-go-on = 继续
play-hint = 提示
play-pass = 跳过
play-stop = 停止
play-give-up = 放弃
play-stop-practice = 结束练习
play-challenge = 挑战
review = 回顾

## The end of a game

end-record = 新纪录！
end-your-stars = 你得到{ $stars }颗星。
end-stars = { $name }得到{ $stars }颗星。
end-to-beat = 要超过的成绩是{ $result }。
end-tie = 打平了！
end-you-beat = 你赢了{ $name }！
end-you-win = 你赢了！
end-rival-wins = { $name }赢了！
end-friend-wins = 你的朋友赢了！
end-friend = 你的朋友
end-no-result = 没有成绩
end-hinted = 不用提示，就可能得三颗。
end-nothing-forgotten = 一张都没忘！
end-three-stars = 记性真好！
end-two-stars = 记得不错！
end-one-star = 多记住几张，星星就更多。
end-back-to-review = 回到回顾
end-again = 再玩一次
end-bigger = 试试{ $rows }×{ $columns }
stars-earned = 3颗星中得到{ $earned }颗
stars-about = 记住卡片的位置，一局最多得三颗星。运气不好不会扣星。
challenge-about = 对方会拿到位置相同的同一副卡片，玩完就能看到两个人的成绩。
challenge-too-much = 这些卡片太多，链接放不下。请发送页面副本。
challenge-not-hosted = 这个页面是你设备上的文件，链接只能在这里打开。要发给别处的人，请发送页面副本。
challenge-link = 链接
challenge-copy = 复制链接
challenge-download = 下载副本

## The review

look-practise = 从这里接着玩
look-next-slip = 下一个失误
look-done = 完成
look-takes-back = 接着玩会收回这一张。
look-before-first = 翻第一张之前。
look-turn = 第{ $turn }回合。
look-turn-at = 第{ $turn }回合，{ $place }。
look-better-at = 更好的卡片在{ $place }。
look-seen = 见过的
look-the-slip = 失误
look-better = 更好的卡片
look-flip = 翻牌
look-previous = 上一张
look-next = 下一张
look-turns = 预计总回合数
look-chance = { $name }的胜率
look-before = 之前
look-slip = 失误
look-bots-slip = 机器人失误
look-luck = 运气
look-after = 之后
look-none = 无
look-whole = 整局游戏
look-tests = 记忆考验：{ $tests }次中通过{ $passed }次。
look-tests-named = { $name }的记忆考验：{ $tests }次中通过{ $passed }次。
look-tests-about = 算星星时，每次记忆失误都是一次没通过的考验。靠提示的配对和最后一对不算考验。
look-chart-turns = 预计总回合数：越少越好。红色粗线是失误，其余是运气。
look-chart-chance = 胜率。红色粗线是失误。
look-chart-pairs = 找到的对数。圆点是失误。

## How to win

win-about = 你翻的每张卡片也会帮到对手。两个人记性都好时，在关键时刻少透露的人会赢。
win-count = 数一数藏着的对子
win-count-how = 两张卡片都没人见过，这一对就是藏着的。每个回合之前，用剩下的对数减去你知道的卡片数。
win-count-example = 还剩7对，你知道3张，就有4对藏着。这是双数。
win-take = 知道的对子都要拿
win-take-why = 这条最优先，回合进行到一半时也一样。
win-even = 双数？先翻一张新的，再翻一张见过的
win-even-why = 第二张再翻新的，对对手比对你更有利。第一个回合还没有见过的卡片，就翻两张新的。
win-odd = 单数？翻两张新的
win-odd-why = 和大家平时一样玩。
win-one = 只有一对？不落后就跳过
win-one-why = 这时谁翻新卡片，谁就很可能把剩下的全送出去。两个人一直跳过，游戏就按现在的比分结束。所以落后的时候，就冒一次险吧。
win-card-new = 新的
win-card-seen = 见过
win-card-pair = 一对
win-proof = 这样能有多厉害
win-proof-figures = 在4×4上和完美机器人玩100局，什么都不忘、只管拿对子的人能得38分。四条规则都用上是50分，谁也不能指望更多了。
win-proof-method = 赢一局得1分，平局得半分。这些数字来自10万局模拟，规则是配对后再来一次。如果你还会忘记卡片，先练记性吧。
win-play = 和完美机器人玩

## New game

new-faces = 卡片上是什么
theme-numbers = 数字
theme-letters = 字母
theme-animals = 动物
theme-food = 食物
theme-vehicles = 交通工具
theme-sea = 海洋
theme-shapes = 形状
theme-toys = 玩具
theme-garden = 花园
new-aloud = 读出每张卡片
new-aloud-off = 不读
new-aloud-on = 读出来
new-purpose = 用来做什么
new-size = 多少张
new-size-all = { $rows }×{ $columns }，全部{ $pairs }对
new-rules = 规则
new-sight = 卡片
new-hidden = 盖着
new-preview = 先看一眼
new-open = 一直翻开
new-after-match = 配对之后
new-go-again = 再来一次
new-next-player = 换下一位
new-delay = 没配上时显示多久
new-moment = 一会儿
new-four-seconds = 4秒
new-until-asked = 等我继续
new-backs = 方便口头选卡片
new-plain = 不带编号
new-numbered = 带编号
new-left = 没玩完的游戏
new-left-game = { $rows }×{ $columns }：{ $score }
new-left-list = { $title }，{ $rows }×{ $columns }：{ $score }
new-resume = 继续
new-delete = 删除
new-download = 下载这一局
new-open-save = 打开保存的游戏
seats = 玩家
seats-learner = 谁来学习
seats-other-learner = 要换人，请点页面顶部的头像。
seats-add-person = + 人
seats-add-bot = + 机器人
seats-player = 玩家{ $number }
seats-name = 玩家{ $number }的名字
seats-remove = 移除玩家{ $number }
seats-colour = 玩家{ $number }的颜色
seats-help = 小帮手
seats-help-for = 玩家{ $number }的小帮手
seats-help-about = 有了小帮手，一对里的另一张如果出现过，就会晃一晃。这算一次提示。
seats-someone-new = 新来的人
seats-even-bot = 机器人：和你一样强
seats-recall-bot = 机器人：设定记忆力
seats-level-bot = 机器人：{ $level }
seats-recall = 记忆力{ $recall }

## People

people = 谁在玩？
people-edit = 修改
people-edit-named = 修改{ $name }
people-add = 添加一个人
people-games-stay = 你之前玩的游戏还是你的。
people-back = 回到游戏
people-everyone = 所有人
people-looks = 名字和头像
people-picture = 头像
people-delete = 删除这个人
people-start = 开始玩
people-play-as = 以{ $name }的身份玩

## Study

meet-count = 新的一对 { $number }/{ $all }
meet-heard = 新的第{ $number }对，共{ $all }对：{ $front }和{ $back }是一对。
meet-hear-again = 再听一遍
meet-hear = 听声音
meet-next = 下一个
meet-back = 上一个
meet-skip = 跳过
meet-skip-why = 这些我已经会了
study-correction = 这两张是一对
study-day-done = 今天完成啦！
study-more = 还有要学的
study-all-right = 全对！
study-round-done = 这一轮完成了
study-round-stopped = 这一轮停下了
study-known = { $pairs }对已掌握
study-learning = { $pairs }对正在学
study-new = { $pairs }对没学过
study-missed = 答错的
study-keep-going = 继续学
study-next-round = 下一轮
words-game = 游戏
words-about = 不是刚刚看过也能找到，这一对就算掌握了。太久不练就会慢慢忘记。
words-hardest = 最难的
words-missed = { $rounds }轮中错了{ $missed }轮
words-learning = 正在学（{ $pairs }）
words-known = 已掌握（{ $pairs }）
words-new = 没学过（{ $pairs }）
words-cut = 这里只显示前{ $count }个。
words-new-a-day = 每天学几对新的

## Voices

silence-no-language = 想听单词，请先选好词表每一面的语言。
silence-no-voice = { $language }不会朗读：这台设备没有它的语音。
silence-neither = 这台设备没有{ $language }和{ $other }的语音，所以不能朗读。
silence-online = { $language }不会朗读：这台设备只有它的在线语音。
silence-failed = { $language }不会朗读：它的语音出错了。
voice-use = 使用…
voice-online = 这些单词由在线语音朗读。
voice-stop = 停止使用
by-ear = 靠听来玩
by-ear-off = 关闭
by-ear-fronts = 听正面
by-ear-backs = 听背面
by-ear-about = 这些卡片在被找到或学习时纠正错误之前，不显示文字。听不了的卡片会保留文字。

## Lists

shelf = 你的词表
shelf-new = 新词表
shelf-paste = 输入或粘贴词表，每行一对
shelf-example =
    狗 - dog
    猫 - cat
shelf-file = 选择文件
shelf-pictures = 选择图片
shelf-empty = 新建空词表
shelf-drop = 也可以拖到这个页面上：Excel、Word、CSV、Anki、Quizlet、Markdown、图片或声音。它们只在你的设备上读取，不会上传。
shelf-add = 添加这些
shelf-make = 生成词表
shelf-languages = { $front } – { $back }
shelf-done = 今天已完成
shelf-left = 今天还有{ $pairs }对
shelf-guest = 发给你的
shelf-part = { $title }（{ $pairs }对）
edit-guest = 这份词表来自链接或作业。修改它会生成你自己的副本。
edit-play = 用它来玩
edit-delete = 删除这份词表
edit-title = 起个标题
edit-no-language = 未设置
edit-fronts-in = 正面的语言
edit-backs-in = 背面的语言
edit-match = 每张图片配
edit-same-picture = 同一张图片
edit-file-name = 它的文件名
edit-case = 只有大小写不同的单词算作
edit-case-same = 相同
edit-case-different = 不同
edit-find = 查找单词
edit-add = 添加到这份词表
edit-paste = 再输入或粘贴几对
edit-add-file = 添加文件
edit-add-pictures = 添加图片
edit-drop = 拖到这里的文件会加入这份词表，拖到某一面上的图片或声音会放在那一面。像dog.mp3这样的声音会自己找到单词。
rows = 所有对子
rows-shared = 第{ $number }对也有相同的一面，所以这一对只在学习时使用。
rows-incomplete = 要有正面和背面才能玩。
rows-more = 显示更多（还有{ $count }对）
rows-add = 添加一对
rows-none-found = 没有哪一对有这个词。
rows-note-for = 给第{ $number }对加备注
rows-note = 第{ $number }对的备注
rows-note-example = 读音或例句
rows-sounds = 第{ $number }对的声音
rows-remove = 移除第{ $number }对
rows-words = 文字（可不填）
rows-front = 正面
rows-back = 背面
rows-face = 第{ $number }对的{ $side ->
    [front] 正面
   *[back] 背面
  }
rows-add-picture = 添加图片
rows-picture-for = { rows-face }图片
rows-remove-picture = 移除{ $name }的图片
rows-remove-picture-from = 从{ rows-face }移除{ $name }的图片
rows-play-sound = 播放{ rows-face }声音
rows-remove-sound = 移除{ rows-face }声音
rows-speak = { rows-face }：请说话
rows-wait = { rows-face }：正在等麦克风
rows-record = 录音
rows-stop = 停止
rows-listen = 试听
rows-sound-file = 声音文件
read-file = 从{ $file }读到{ $pairs }对。
read-text = 从文字里读到{ $pairs }对。
read-shared-face = 第{ $line }行有一面和第{ $earlier }行相同。
read-close = 关闭这些说明
read-sheet = 工作表
read-more = 还有{ $notes }条说明
read-another-way = 换一种读法
read-first-row = 第一行是
read-guess = 自动判断
read-header = 表头
read-pair = 一对
read-columns = 列
read-separator = 分隔符
read-separator-example = = 或 tab
read-encoding = 编码
read-guess-again = 重新自动判断

## Handing out

out = 发放“{ $title }”
out-no-pair = 这份词表还一对都没有。一对要有正面和背面。
out-opens-as = 打开后是
out-pairs = 每局几对
out-language = 页面的语言
out-own-language = 学生各自的语言
out-game-about = 卡片是盖着的。你能看到谁玩过，但看不到谁掌握了哪些单词。
out-nothing-new = 每天不学新的，还没有这份词表的学生就没有事可做。
out-study-about = 学生先认识单词，再来配对。改天再找到才算掌握，所以请至少给两天时间。
out-preview = 以学生身份预览
out-any-device = 适用于任何设备，包括iPad。
out-platform = 在学校的平台上
out-platform-game = 把.zip作为SCORM活动添加到Moodle、Canvas等平台。它会自动告诉你谁玩完了所有对子。
out-platform-study = 把.zip作为SCORM活动添加到Moodle、Canvas等平台。它会自动告诉你谁玩完了所有对子，以及每个学生掌握了多少。
out-scorm = 下载SCORM包
out-link = 用链接或二维码
out-link-how = 学生按“提交”，再把文件发给你。
out-link-make = 生成链接
out-link-not-here = 在这里不行。
out-link-no-address = 这个页面没有网址，别人打不开它的链接。可以请学校网站的管理员把它放上去。
out-link-field = 链接，可以粘贴到消息里
out-code = 链接的二维码
out-code-large = 放大二维码
out-code-too-long = 这个链接太长，做不成二维码。
out-file = 用文件
out-file-for = 只适用于电脑。
out-file-how = 在iPad、手机或平台的预览里可能打不开。学生按“提交”，再把文件发给你。
out-file-download = 下载页面副本
out-paper = 用纸
out-paper-for = 在课桌上玩。
out-paper-how = 可以剪下来的卡片，背面可以带花纹。
out-paper-print = 打印卡片
paper = 可以剪下来的卡片
paper-backs = 卡背
paper-blank = 空白
paper-pattern = 带花纹
paper-both-sides = 请双面打印，沿长边翻转。花纹能防止文字透过来。
paper-parts = 这份词表分几次打印
paper-part = 第{ $first }到{ $last }对
paper-cut = 文字太多，会用“…”截短（{ $cards }张）：{ $names }。
paper-shared = 和别的对子有一面相同，正确答案不止一个（{ $pairs }对）：{ $names }。
paper-sounds = 声音，纸上只有它的名字（{ $pairs }对）：{ $names }。

## The pupil's view

hand-in = 提交
pupil-not-you = 不是你？
pupil-best = 最好：{ $score }
pupil-not-now = 以后再说
task-sent = 老师已经收到你的成绩。
task-tomorrow = 明天再玩：还有{ $pairs }对新的。
task-again = 再玩一次：还有{ $pairs }对新的。
task-file-ready = 文件准备好了。记得交给老师。
task-hand-in = 现在请按“提交”。
task-study-hand-in = 配好今天的对子，再按“提交”。
task-game-hand-in = 找出每一对，再按“提交”。
task-study = 一直配对，直到完成今天的任务。
task-game = 找出每一对。
preview = 预览
preview-about = 学生看到的就是这样。这里什么都不会保存。
preview-end = 结束预览

## Progress

progress-none = 还没有游戏。玩完一局，你的纪录就会出现在这里。
progress-recall = 记忆力{ $recall }分，满分100
progress-words = 单词
progress-words-of = 我在“{ $title }”里的单词
progress-study = 学习“{ $title }”
progress-history = 你的记录
progress-history-about = 包含你所有游戏的一个文件，可以用在别的设备或程序里。
progress-download = 下载我的记录
progress-added = 添加的游戏
progress-remove = 移除
progress-remove-thing = 移除：{ $thing }
progress-class = 给班级用
progress-class-about = 把学生提交的文件，或装着它们的.zip拖到这个页面上，就能得到班级报告。
progress-open-histories = 打开记录
progress-another-class = 新建另一个班
progress-open = 打开
progress-open-report = 打开“{ $title }”
hardest = 最难的几对
hardest-table = 最难的几对
hardest-pair = 对子
hardest-missed = 答错
hardest-confused = 弄混的

## A class's report

report-being-read = 请稍等：正在读取游戏。
report-add-files = 添加更多文件
report-add-to-own = 把这些游戏加到我的记录
report-delete = 删除这份报告
report-drop = 把学生的文件，或装着它们的.zip拖到这里。
report-files = 文件
report-read-in-full = 完整读取了{ $files }个文件
report-undo-drop = 撤回这些文件
receipt-left-out = 略去了：{ $why }。
receipt-no-round = 里面一轮也没有。
receipt-nothing-new = 没有新内容：报告里已有{ $names }的{ $rounds }轮。
receipt-added = 添加了{ $names }的{ $rounds }轮。
receipt-had-more = 另外{ $count }轮报告里已经有了。
receipt-bots = 机器人
receipt-renamed = 在另一个文件里，这名学生叫{ $name }。如果是两个人，说明他们在共用的设备上用同一个人的身份玩过。
receipt-also-from = { $name }也提交了同样的几轮。
receipt-row-left-out = 你已把这名学生的一行排除在报告之外。
receipt-other-class = 这名学生以前的文件在“{ $title }”里。
report-who = 谁玩过
report-list = 词表
report-all-cards = 所有卡片
report-days = 日期
report-this-week = 本周
report-last-week = 上周
report-two-weeks = 上周和本周
report-all-days = 所有日期
report-other-days = 其他日期
report-from = 从
report-to = 到
report-summary = { $span ->
    [between] 从{ $since }到{ $until }，
    [since] 从{ $since }起，
    [until] 到{ $until }为止，
   *[all] {""}
  }{ $pupils }名学生中有{ $played }名玩过{ $of_list ->
    [yes] “{ $title }”
   *[no] 卡片
  }。
report-known-about = 学生改天再找到一个新单词，就算掌握了；如果跳过了认识单词这一步，找到就马上算。几个星期不练就会慢慢忘记。
report-games-about = 这几轮是卡片盖着的游戏，看不出学生掌握了哪些单词。
report-off-the-shelf = 这份词表不在“卡片”里。所以这里只有玩过的对子，修改前后的写法分开显示。
report-other-rounds = 他们玩的几轮在别的日期。
report-show-last-week = 显示上周
report-show-all = 显示所有日期
report-nothing = 没有提交：
report-nothing-these-days = 这段时间没有提交：
report-only-given-up = 只有放弃的几轮：
report-pupils = 学生
report-last-played = 最近一次
report-rounds = 轮数
report-given-up = 放弃
report-known = 已掌握
report-met = 学过
report-known-of-met = 已掌握/学过
report-plus-given-up = 另放弃{ $rounds }轮
report-never = 从未
report-same-name = 两个文件里的同一个名字是
report-one-pupil = 同一名学生
report-two-pupils = 两名学生
report-rows = 合并两行、改名或排除一行
report-rows-about = 在两台设备上玩过的学生会有两行。
report-choose-row = 选择一行
report-this-row = 这一行
report-call-it = 改名为
report-same-as = 和这一行是同一名学生
report-join = 合并
report-leave-out = 排除这一行
report-is-left-out = { $name }已排除。
report-is-joined = { $name }已合并到{ $other }。
report-is-joined-elsewhere = { $name }已合并到另一行。
report-undo = 撤销：{ $what }
grid = “{ $title }”谁掌握了什么
grid-table = 学生和对子，表{ $number }
grid-cut = 这里是{ $pairs }对中的前{ $shown }对。CSV里有全部。
grid-cell = { $name }：{ $state }
grid-known = 已掌握
grid-learning = 正在学
grid-missed = 上次错了
grid-new = 还没学过
