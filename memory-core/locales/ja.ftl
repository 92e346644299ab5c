### Model-translated from en.ftl, which has the notes. No native speaker has checked it.
### Polite, in easy kanji. Glossary: card カード, pair ペア, flip めくる, turn 手, mate そろうカード, face 面, hint ヒント, pass パス,
### slip ミス, par 目安, recall 記憶力, round ラウンド, study 学習, known 覚えた, hand in 提出, history 記録, pupil 生徒.

## The language

language-name = 日本語
language-direction = ltr
format-decimal = .
format-thousands = ,
format-percent = { $number }%
format-date = YYYY年M月D日
format-comma = 、
format-semicolon = ／
format-sentence-gap = {""}
format-and = { $others }、{ $last }

## Names that a game gives

name-player = プレイヤー
name-player-numbered = プレイヤー{ $number }
name-bot = ロボット（{ $level }）
name-bot-numbered = ロボット{ $number }（{ $level }）
name-guest = { $owner }（{ $guest }）
level-random = でたらめ
level-easy = やさしい
level-medium = ふつう
level-hard = つよい
level-perfect = かんぺき
level-even = 同じ強さ

## Faces and places

face-quoted = 「{ $face }」
face-heard = 音
face-picture = { $name }の絵
face-sound = { $name }の音
place-number = { $number }番
place-short = （{ $first }, { $second }）
place-column-first = { $column }列{ $row }行
place-row-first = { $row }行{ $column }列

## The board

board-size = ボードは{ $columns }列、{ $rows }行です。
board-all-down = { $cards }枚のカードはすべてふせてあります。
board-other-row-down = もう1行はふせてあります。
board-other-rows-down = ほかの行はふせてあります。
board-row = { $row }行目：{ $shown ->
    [none] すべてふせてあります
    [some] { $cards }、残りはふせてあります
   *[all] { $cards }
  }。
board-column = { $column }列目：{ $shown ->
    [none] すべてふせてあります
    [some] { $cards }、残りはふせてあります
   *[all] { $cards }
  }。
board-in-column = { $column }列目は{ $card }
board-in-row = { $row }行目は{ $card }
card-front = おもての{ $face }
card-back = うらの{ $face }
card-turned = { $face }（めくったところ）
card-matched = { $face }（そろいました）
left-pairs = 残りは{ $pairs }ペアです。
left-all-pairs = 残りは{ $pairs }ペアです。まだ1つも見つかっていません。
left-whole-row = { $row }行目：すべて。
left-in-column = { $row }行目：{ $column }列目。
left-in-columns = { $row }行目：{ $columns }列目。

## The state of play

status-alone = { $stage ->
    [over] { $turns }手で終了
    [you] { $turn }手目 | あなたの番
   *[other] { $turn }手目 | { $name }の番
  } | { $pairs }ペア中{ $found }ペア
status-several = { $stage ->
    [over] { $turns }手で終了
   *[other] { $turn }手目 | { $name }の番
  } | { $scores }
status-score = { $name }：{ $score }
turn-yours = あなたの番です。
turn-of = { $name }の番です。
in-hand = 1枚目は{ $place }の{ $face }です。
score-alone = { $turns }手で、{ $pairs }ペア中{ $found }ペア見つけました。
score-several = { $turns }手までの得点：{ $scores }。

## A flip

own-flip = { $you ->
    [yes] {""}
   *[no] { $name }が
  }{ $place }の{ $face }を{ $open ->
    [yes] 選びました
   *[no] めくりました
  }。
flip-first = { own-flip }
flip-miss = { own-flip }{ $other }とはそろいません。{ $then ->
    [over] これでゲームは終わりです。
    [next] 次は{ $next }の番です。
   *[nothing] {""}
  }
flip-match = { own-flip }{ $alike ->
    [yes] {""}
   *[no] { $other }と
  }そろいました！{ $then ->
    [over] これでゲームは終わりです。
    [next] 次は{ $next }の番です。
    [again] もう一度{ $next }の番です。
   *[nothing] {""}
  }
flip-pass = 続けると相手が得をするので、{ $name }はパスします。
flip-pass-to-end = 続けるほうがあぶないので、{ $name }はパスしてゲームを終わらせます。
correction = { $face }とそろうのは、{ $place }の{ $other }です。
event-conceal = 2枚のカードをもとにもどします。
event-put-back = { $place }のカードをもとにもどします。
event-end-preview = カードをふせます。
event-your-time = 時間切れです。
event-time = { $name }は時間切れです。
event-you-resign = こうさんします。
event-resign = { $name }がこうさんします。
event-your-hint = ヒントを使います。
event-hint = { $name }がヒントを使います。
countdown = あと{ $turns }手のうちに、ペアを見つけるか新しいカードをめくらないと、ゲームは終わります。

## The result

result-unfinished = まだ終わっていません。
result-cleared = { $turns }手で{ $pairs }ペアすべて見つけました。
result-found = { $turns }手で、{ $pairs }ペア中{ $found }ペア見つけました。
result-scores = 得点：{ $scores }
result-you-resigned = こうさんしました。
result-resigned = { $name }がこうさんしました。
result-several-resigned = { $names }がこうさんしました。
result-stalled = ゲームが止まりました。{ $turns }手続けて、ペアも新しいカードも出ませんでした。
cheer-cleared = よくできました！
cheer-stalled = よくがんばりました！
cheer-several = いい勝負でした！遊んでくれてありがとう。
result-winner = { $name }の勝ち！
result-draw = { $names }の引き分けです。
par-open = 目安は{ $turns }手です。1ペアにつき1手です。
par-you-beat = 目安より少ない手数です。全部覚えていても、平均で{ $turns }手かかります。
par-beaten = 目安より少ない手数です。全部覚えていても、平均で{ $turns }手かかります。
par = 目安：全部覚えていても、平均で{ $turns }手かかります。

## Answers

hint-game-over = ゲームは終わりました。
hint-not-now = 今は{ $name }の番です。自分の番にまた聞いてください。
hint = { $for_another ->
    [yes] { $name }への
   *[no] {""}
  }ヒント：{ $place }をめくってみましょう。{ $reason ->
    [any] どれでも同じです。そろうカードは、もう一度聞いてください
    [mate] 1枚目とそろうカードです
    [seen-pair] そのペアは2枚とももう出ています
    [seen-mate] 1枚目とそろうカードはそこに出ました
    [show-no-more] もう出たカードです。新しいカードだと相手が得をします
    [pass] 続けると相手が得をするので、もう出た2枚でパスしましょう
    [pass-to-end] もう出た2枚でパスして、今の得点で終わらせましょう
   *[unseen] まだ出ていないカードです
  }。
odds-pair = 相手が最善でも、ペアを取れば{ $chance }の確率で勝てます。
odds-unseen = 相手が最善でも、新しいカードなら{ $chance }の確率で勝てます。
odds-seen = 相手が最善でも、もう出たカードなら{ $chance }の確率で勝てます。
no-pass = パスは、もう出たそろわない2枚をめくります。そういうカードはまだありません。
rules-open = ペアになるカードを2枚選びましょう。そろうと得点になります。{ $then ->
    [again] 続けてもう一度できます。
    [next] そのあと次の人の番です。
   *[nothing] {""}
  }
rules-hidden = カードを2枚めくりましょう。そろったらそのまま{ $then ->
    [again] で、もう一度できます
    [next] で、次の人の番です
   *[nothing] です
  }。そろわなかったら、もとにもどします。
refusal-column = そこはボードの外です。列は1から{ $columns }までです。
refusal-row = そこはボードの外です。行は1から{ $rows }までです。
refusal-same-card = 2回とも{ $place }のカードです。ちがう2枚を選んでください。
refusal-matched = { $place }のカードはもうそろっています。ほかのカードを選んでください。
refusal-game-over = できません。ゲームは終わりました。
refusal-miss-showing = できません。そろわなかった2枚を、先にもどしてください。

## The review of a game

own-subject = { $you ->
    [yes] {""}
   *[no] { $name }は
  }
step-first = { own-subject }まず{ $face }をめくりました。
step-match = { own-subject }{ $face }をめくって、そろいました！
step-miss = { own-subject }{ $face }をめくりましたが、{ $other }とはそろいません。
own-seen-on = { $seen_on ->
    [0] 最初
   *[other] { $seen_on }手目
  }
slip-missed-mate = { $turn }手目：{ own-subject }{ $alike ->
    [yes] もう1枚の
   *[no] {""}
  }{ $face }を、{ own-seen-on }に{ $place }で見ていました。
slip-missed-pair = { $turn }手目：{ own-subject }{ $place }と{ $other_place }の、もう出たペアを取れたはずです。
slip-seen-card = { $turn }手目：{ own-subject }{ own-seen-on }に見た{ $place }をまためくりました。新しいカードのほうがよい手でした。
slip-showed-too-much = { $turn }手目：{ own-subject }{ $place }の新しいカードを見せました。もう出たカードなら、相手に教えずにすみました。
slip-missed-pass = { $turn }手目：{ own-subject }{ $place }をめくりました。もう出た2枚でパスするほうがよい手でした。
own-cost = { $cost ->
    [0] 0.01手未満
   *[other] { $cost }手
  }
slip-cost = これで{ own-cost }の損です。
slip-hardly = 勝つ確率はほとんど変わりませんでした。
slip-chance = 勝つ確率が{ $from }から{ $to }に下がりました。
luck-bad = 運が悪く、{ own-cost }の損です。
luck-good = 運がよく、{ own-cost }の得です。
luck-bad-chance = 運が悪く、{ $name }の勝つ確率は{ $from }から{ $to }になりました。
luck-good-chance = 運がよく、{ $name }の勝つ確率は{ $from }から{ $to }になりました。
review-nothing = カードをめくっていないので、ふり返るものはありません。
review-hints = { own-subject }ヒントを{ $hints }回使いました。ヒントでめくった分は数えません。
review-more = 同じようなものが、あと{ $count }件あります。
review-with-help = 助けを借りて、ミスはありませんでした。
review-no-mistakes = ミスはありません。どれも、わかる中でいちばんよい手でした。
review-nobody-missed = もう出たペアを、だれも見のがしませんでした。
own-luck = { $luck ->
    [0] 0.01手未満
   *[other] { $luck }手
  }
review-memory-and-luck = { $memory ->
    [helped] むだな手はありませんでした
    [perfect] 記憶はかんぺきでした
   *[slips] 記憶のミスで{ own-cost }の損をしました
  }。{ $fortune ->
    [bad] 運が悪く、{ own-luck }の損をしました
    [good] 運がよく、{ own-luck }の得をしました
   *[even] 運のえいきょうはありませんでした
  }。
review-sum = 目安の{ $par }手と合わせると、実際の{ $turns }手になります。{ $finished ->
    [yes] {""}
   *[no] 終わるまでには、あと{ own-cost }の見こみでした。
  }
review-best-cards = { $name }は{ $flips }回中{ $best }回、いちばんよいカードを選びました。
review-even-luck = 運はだいたい同じでした。
review-luck-with = 運がよかったのは{ $name }です。
review-mates = { own-subject }もう出ていたペアのカード{ $shown }枚のうち、{ $found }枚を覚えていました。
chart-lost = 1手ごとの損：
chart-chance = 1手ごとの{ $name }の勝つ確率：
chart-turn = 手

## After a round

time-seconds = { $seconds }秒
time-minutes = { $minutes }分
time-both = { $minutes }分{ $seconds }秒
kind-hidden = { $rows }×{ $columns }
kind-preview = { $rows }×{ $columns }（先に見る）
kind-open = { $rows }×{ $columns }（ずっと見える）
round-took = { $time }かかりました。
best-first = { $board }のはじめての記録：{ $turns }手。
best-turns = { $board }の自己ベスト！{ $turns_before }手から{ $turns }手になりました。
best-time = { $board }の自己ベスト！{ $before }から{ $time }になりました。
best-both = { $board }の自己ベスト！{ $turns_before }手から{ $turns }手に、{ $before }から{ $time }になりました。
tally-none-cleared = { $rounds }ラウンドまで：まだクリアしていません。
tally-average = { $rounds }ラウンドまで：平均{ $turns }手。
tally-average-of = { $rounds }ラウンドまで：クリアした{ $boards }回の平均は{ $turns }手。
tally-results = { $rounds }ラウンドまで：{ $results }。
tally-wins = { $name } { $wins }勝
tally-draws = { $draws }引き分け
deal-even = 最近のゲームに合わせて、同じ強さのロボットの記憶力は{ $recall }です。
deal-even-unknown = まだ記録がないので、同じ強さのロボットの記憶力は50です。
deal-sample = リストの{ $pairs }ペアのうち、{ $dealt }ペアで遊びます。

## Study

standing = 全{ $pairs }ペア：新しい { $new }、練習中 { $learning }、覚えた { $known }。
standing-short = { $pairs }ペア中{ $known }ペア覚えた
reason-missed = まちがえた{ $pairs }ペアは、次にまた出ます。
reason-fresh = { $pairs }ペアは、別の日に見つけると「覚えた」になります。
reason-untested = { $pairs }ペアは、最後に残ったかヒントを使ったので、また出ます。
reason-faded = { $pairs }ペアは忘れかけています。練習しましょう。
reason-only-pair = 問題を出すには、リストにもう1ペア必要です。
stage-new = 新しい
stage-missed = 前回まちがえた
stage-untested = 最後に残った、またはヒントあり
stage-fresh = 別の日に見つける
stage-faded = 忘れかけ
stage-known = 覚えた
today-short-done = 今日：おわり
today-short = 今日：あと{ $pairs }
today = 今日はあと{ $pairs }ペア（{ $kinds }）。
today-missed = まちがえた { $pairs }
today-due = 復習 { $pairs }
today-new = 新しい { $pairs }
today-done = 今日の分は終わりました。
come-back-tomorrow = 明日は{ $pairs }ペアあります。また来てください。
come-back = { $days }日後に{ $pairs }ペアあります。また来てください。
no-new-pairs = 1日の新しいペアが0になっています。
pair = { $front } = { $back }
recap-missed = まちがえたペア：{ $list }。
recap-left = { $pairs }ペアを残してラウンドが終わりました。
recap-nothing = まちがいはありませんでした。

## Statistics

player-latest = { $games }ゲーム。最後は{ $date }、{ $days }日連続。
player-none-since = { $date }のあとはゲームをしていません。
player-none-finished = 終わったゲームはまだありません。
player-given-up = やめた{ $games }ゲームは数えていません。
player-against = { $name }との対戦：{ $won }勝{ $lost }敗{ $drawn }引き分け。
player-best = { $board }のベスト：{ $turns }手。
player-best-timed = { $board }のベスト：{ $turns }手、{ $time }。
player-knows = 出てきた{ $pairs }ペアのうち{ $known }ペアを覚えています。
player-knows-of-list = リストの{ $listed }ペアのうち{ $pairs }ペアが出て、{ $known }ペアを覚えています。
player-recall = 記憶力：100点中{ $last }点。
player-recall-went = 記憶力は100点中{ $first }点から{ $last }点になりました。
player-recall-chart = 記憶力の変化（100点満点）：{ $first } { $chart } { $last }
stats-no-games-yet = まだゲームがありません。
stats-no-games = ゲームがありません。
stats-games = 全部で{ $games }ゲーム。
stats-games-given-up = 全部で{ $games }ゲーム（やめた{ $given_up }ゲームをのぞく）。
stats-scope = { $of_list ->
    [yes] { $title }（{ $pairs }ペア）
   *[no] すべてのカード
  }{ $span ->
    [between] 、{ $since }から{ $until }まで
    [since] 、{ $since }から
    [until] 、{ $until }まで
   *[all] {""}
  }。
stats-nothing-from = 記録なし：{ $names }。
stats-nothing-in-these-days = この期間の記録なし：{ $names }。
stats-joined = ファイル{ $files }の{ $name }は、名前だけで同じ人としています。
stats-hardest = むずかしいペア
stats-pair = { $front } = { $back }：{ $played }回中{ $missed }回まちがい
stats-pair-confused = { $front } = { $back }：{ $played }回中{ $missed }回まちがい、{ $other }と取りちがえ
table-name = 名前
table-games = 回数
table-known = 覚えた
table-known-of-met = 覚/出
table-last = 最後
table-date = M/D
table-never = なし
history-damaged = { $line }行目はこわれているので、とばしました。
history-newer = { $line }行目は新しいバージョンのものなので、とばしました。
history-too-long = { $line }行目は長すぎるので、とばしました。
history-more = ほかに{ $lines }行とばしました。

## Why a game cannot start or a save cannot be opened

error-detail = 正しくない値があります
error-empty-board = ボードには1行1列以上と、2枚以上のカードが必要です
error-large-board = { $rows }×{ $columns }は大きすぎます。カードは16×16などの256枚までです
error-odd-board = { $rows }×{ $columns }ではカードが奇数になります。行か列を偶数にしてください
error-players = プレイヤーは1人から8人までで、{ $players }人にはできません
error-stall-limit = 進まない手の上限は2以上で、{ $limit }にはできません
error-name-count = プレイヤー{ $players }人に対して、名前が{ $names }個あります
error-empty-name = 空の名前があります。Yui,Ren,bot:hard のように書いてください
error-shared-name = { $name }という名前が2人います。別々の名前にしてください
error-face-count = カードは{ $pairs }ペア分ですが、ボードは{ $needed }ペアです
error-face-length = 空の面か、{ $most }文字をこえる面があります
error-shared-face = 2つのペアに同じ面「{ $face }」があります
error-short-list = リストは{ $pairs }ペアですが、{ $rows }×{ $columns }のボードには{ $needed }ペア必要です
error-few-animals = 動物は{ $pairs }ペア分で、{ $needed }ペアには足りません。小さいボードか文字を選んでください
error-few-pictures = { $theme }の絵は{ $pairs }ペア分で、{ $needed }ペアには足りません。小さいボードか文字を選んでください
error-long-review = ゲームが長すぎてふり返れません。めくった回数は{ $flips }回で、上限は{ $limit }回です
history-unfinished = ゲームが終わっていません
history-too-large = ゲームが長すぎて記録できません
history-none = ゲームの記録ではありません
history-unreadable = 記録を読みこめません
save-empty = ファイルが空です
save-too-large = 大きすぎます。上限は64 MiBです
save-newer = 新しい版で保存されています（バージョン{ $version }）。更新してから開いてください
save-damaged = 保存したゲームではないか、こわれています
setting-unknown = 「{ $name }」という設定はありません
setting-value = { $name }を「{ $value }」にはできません
setting-swaps = swapsは{ $most }までです
setting-delay = 1.5のように、0から3600の秒数にしてください
setting-challenge = 途中で切れているか、こわれています
setting-round = from-roundには、そのラウンドのseedが必要です
setting-not-alone = 学習は1人ずつです。名前は1つにしてください
setting-no-list = カードのもとになるリストがありません

## How a word list was read

own-separator = { $separator ->
    [nothing] なし
    [tab] タブ
    [comma] カンマ
    [semicolon] セミコロン
    [space] スペース
    [dash] ダッシュ
    [arrow] 矢印
    [spaces] 続いたスペース
    [script] 文字の種類の変わり目
    [bold] 太字の終わり
    [pronunciation] 発音記号
    [brackets] 最後のかっこ
    [hyphen] 最初のハイフン
    [lines] 改行
   *[mark] 「{ $mark }」
  }
reading = { $kind ->
    [workbook] 表計算ファイル
    [csv] CSV
    [markdown] Markdownの表
    [anki] Ankiの書き出し
    [quizlet] Quizletの書き出し
    [html] HTMLの表
    [document] 文書
    [anki-package] Ankiのパッケージ
    [json] JSON
   *[typed] 入力したリスト
  }として読みました（{ $has_sheet ->
    [yes] シート「{ $sheet }」、
   *[no] {""}
  }{ $has_encoding ->
    [yes] { $encoding }、
   *[no] {""}
  }{ $has_separator ->
    [yes] 区切りは{ own-separator }、
   *[no] {""}
  }{ $one_column ->
    [yes] { $front }列目
   *[no] { $front }列目と{ $back }列目
  }）。
quoted-pair = 「{ $front }」／「{ $back }」
quoted = 「{ $text }」
notice-guessed-encoding = UTF-8の印がないので、{ $encoding }として読みました。
notice-other-encoding = { $encoding }で読むと「{ $text }」になります。
notice-damaged-letters = { $line }行目：こわれた文字は�と表示されます。
notice-could-be-one-column = 1列だけの単語リストかもしれません。
notice-other-separator = { own-separator }で区切ることもできます。
notice-one-column = 1列として読んだので、ペアの2枚は同じになります。
notice-padding = 行のはしの「{ $mark }」を取りました。
notice-other-sheet = シート「{ $sheet }」はとばしました。
notice-note-column = { $line }行目：ここから下は、{ $column }列目（「{ $text }」）をメモにしました。
notice-other-column = { $line }行目：ここから下は、{ $column }列目（「{ $text }」）をとばしました。
notice-header = { $line }行目：見出し{ $row }をとばしました。
notice-maybe-header = { $line }行目：「{ $text }」をペアにしましたが、見出しかもしれません。
notice-title = { $line }行目：タイトル「{ $text }」をとばしました。
notice-comment = { $line }行目：「{ $text }」はコメントとしてとばしました。
notice-incomplete = { $line }行目：「{ $text }」は片方の面がないので、とばしました。
notice-too-long = { $line }行目：「{ $text }」は{ $most }文字をこえるので、とばしました。
notice-joined = { $line }行目：「{ $text }」を前の面につなげました。
notice-other-mark = { $line }行目：「{ $text }」は、ほかとちがう記号で区切りました。
notice-stray-quote = { $line }行目：閉じていない引用符は、文字として残しました。
notice-shared-face = { $line }行目：{ $row }は{ $earlier }行目と同じ面があるので、外しました。
notice-spare-separator = { $line }行目：「{ $text }」と読みましたが、別の所でも区切れます。
notice-markup = { $line }行目：「{ $text }」のHTMLは残しました。取るには、1行目に #html:true と書いてください。
notice-hidden-row = { $line }行目：非表示の行をとばしました。
notice-hidden-rows = { $line }行目から、非表示の{ $count }行をとばしました。
notice-hidden-column = 非表示の{ $column }列目はとばしました。
notice-media = 絵や音を{ $count }個外しました。
notice-more = 同じようなものが、あと{ $count }件あります。
flaw-raised = { $line }行目：「{ $text }」の上付きや下付きの文字は、かっこに入れました。
flaw-struck = { $line }行目：「{ $text }」の取り消し線の文字は残しました。
flaw-mathematics = { $line }行目：「{ $text }」の数式は、そのままの文字で表示されます。
flaw-number-format = { $line }行目：「{ $text }」は、表計算ソフトでの見た目とちがうかもしれません。
flaw-symbol = { $line }行目：「{ $text }」の記号か絵を外しました。
flaw-no-value = { $line }行目：「{ $text }」は値が保存されていない数式なので、とばしました。表計算ソフトで開いて保存してください。
flaw-formula-error = { $line }行目：エラー「{ $text }」をとばしました。
flaw-occlusion = { $line }行目：絵の一部をかくすノートをとばしました。
remedy-split = 行を区切る
remedy-use = 使う
remedy-keep = 残す
remedy-skip = とばす
remedy-keep-both = 両方残す
remedy-other = その読み方にする

## Why a file gives no list

list-too-large = 大きすぎます。上限は16 MiBです
list-too-much = 展開すると大きすぎます。必要な行を新しいファイルにコピーしてください
list-unreadable = 読みこめません
list-damaged-workbook = 表計算ファイルがこわれています。表計算ソフトで開いて、保存し直してください
list-damaged-document = 文書がこわれています。ワープロソフトで開いて、保存し直してください
list-damaged-package = Ankiのパッケージがこわれています。Ankiから書き出し直してください
list-encrypted = 暗号化されています。もとのソフトで開いて、パスワードなしで保存してください
list-database = データベースです。Ankiのものなら、Ankiの「ファイル」の「エクスポート」で、パッケージかプレーンテキストのノートを選んでください
list-none = リストの入ったテキストや表計算ファイルではありません。リストを表計算ソフトにコピーして、「CSV UTF-8」で保存してください
list-bad-text = { $line }行目が正しい{ $encoding }ではありません。「CSV UTF-8」で保存してください
list-bad-json = { $line }行目が正しいJSONではありません。カンマ、引用符、かっこの過不足を確かめてください
list-no-such-sheet = そのシートはありません。あるのは{ $sheets }だけです
list-no-pairs = ペアがありません。各行に「犬,dog」のように1つか2つのセルが必要です
file-pdf = PDFです。中のリストを選んでコピーし、テキストファイルにはり付けてください
file-old-document = 古い形式の文書です。ワープロソフトで開いて、.docxか.odtで保存してください
file-rare-workbook = めずらしい形式の表計算ファイルです。表計算ソフトで開いて、.xlsxか.odsで保存してください
file-iwork = Pages、Numbers、Keynoteのファイルです。そこで「ファイル」の「書き出す」から、WordかExcelを選んでください
file-presentation = プレゼンテーションです。スライドのリストをコピーして、テキストファイルにはり付けてください
file-book = 電子書籍です。リストをコピーして、テキストファイルにはり付けてください
file-web-page = 表のないウェブページです。開いてリストをコピーし、テキストファイルにはり付けてください
file-kvtml = KVTMLのリストです。ParleyかKWordQuizで開いて、CSVで書き出してください
file-xml = XMLです。作ったソフトで開いて、リストをCSVで書き出してください
file-h5p = H5Pの教材です。エディターで開いて、単語を表計算ソフトにコピーしてください
file-google = Googleドライブへのショートカットです。開いて「ファイル」の「ダウンロード」から、WordかExcelを選んでください
file-picture = 画像です。リストが写っているなら、単語をテキストファイルに入力してください
file-sound = リストではなく音です。単語をテキストファイルに入力してください
file-video = リストではなく動画です。単語をテキストファイルに入力してください
file-archive = 圧縮ファイルです。展開して、中のリストを選んでください
file-program = リストではなくプログラムです。単語の入ったファイルを選んでください
file-utf32 = UTF-32のテキストです。エディターで開いて、UTF-8で保存してください
file-game = このゲームの保存データ、記録、またはバックアップです。遊んだリストを選んでください
zip-damaged = 展開できません
zip-encrypted = パスワードが必要です
zip-too-large = 展開すると大きすぎます
option-columns = 1,3のように、1から数えた列の番号を2つ入れてください
option-separator = = や tab のように面の間の文字か、none を入れてください。引用符は使えません
option-encoding = utf-8、shift_jis、euc-jp、windows-1252 のような名前を入れてください
option-language = en や ja のような言語コードを入れてください

## The themes' pictures

picture-1f436 = いぬ
picture-1f438 = かえる
picture-1f437 = ぶた
picture-1f41f = さかな
picture-1f98b = ちょうちょ
picture-1f418 = ぞう
picture-1f980 = かに
picture-1f427 = ペンギン
picture-1f981 = ライオン
picture-1f422 = かめ
picture-1f41d = みつばち
picture-1f419 = たこ
picture-1f989 = ふくろう
picture-1f40c = かたつむり
picture-1f992 = きりん
picture-1f433 = くじら
picture-1f41e = てんとうむし
picture-1f993 = しまうま
picture-1f40d = へび
picture-1f413 = にわとり
picture-1f430 = うさぎ
picture-1f42b = らくだ
picture-1f987 = こうもり
picture-1f404 = うし
picture-1f412 = さる
picture-1f986 = かも
picture-1f40a = わに
picture-1f994 = はりねずみ
picture-1f98a = きつね
picture-1f43c = パンダ
picture-1f99a = くじゃく
picture-1f411 = ひつじ
picture-1f40e = うま
picture-1f998 = カンガルー
picture-1f99c = オウム
picture-1f41b = いもむし
picture-1f431 = ねこ
picture-1f988 = さめ
picture-1f9a2 = はくちょう
picture-1f401 = ねずみ
picture-1f98c = しか
picture-1f41c = あり
picture-1f428 = コアラ
picture-1f98f = さい
picture-1f990 = えび
picture-1f995 = きょうりゅう
picture-1f42f = とら
picture-1f985 = わし
picture-1f410 = やぎ
picture-1f984 = ユニコーン
picture-1f34e = りんご
picture-1f34c = バナナ
picture-1f347 = ぶどう
picture-1f353 = いちご
picture-1f349 = すいか
picture-1f352 = さくらんぼ
picture-1f34d = パイナップル
picture-1f34b = レモン
picture-1f95d = キウイ
picture-1f955 = にんじん
picture-1f33d = とうもろこし
picture-1f966 = ブロッコリー
picture-1f346 = なす
picture-1f951 = アボカド
picture-1f9c0 = チーズ
picture-1f968 = プレッツェル
picture-1f950 = クロワッサン
picture-1f35e = パン
picture-1f355 = ピザ
picture-1f354 = ハンバーガー
picture-1f35f = フライドポテト
picture-1f32d = ホットドッグ
picture-1f35d = スパゲッティ
picture-1f373 = めだまやき
picture-1f37f = ポップコーン
picture-1f366 = ソフトクリーム
picture-1f369 = ドーナツ
picture-1f36a = クッキー
picture-1f382 = ケーキ
picture-1f36d = キャンディー
picture-1f36b = チョコレート
picture-1f95b = ぎゅうにゅう
picture-1f697 = くるま
picture-1f68c = バス
picture-1f692 = しょうぼうしゃ
picture-1f691 = きゅうきゅうしゃ
picture-1f693 = パトカー
picture-1f695 = タクシー
picture-1f69c = トラクター
picture-1f69a = トラック
picture-1f6b2 = じてんしゃ
picture-1f6f4 = キックボード
picture-1f6f5 = スクーター
picture-1f682 = きかんしゃ
picture-1f681 = ヘリコプター
picture-1f680 = ロケット
picture-26f5 = ヨット
picture-1f6a2 = ふね
picture-1f6f8 = ユーフォー
picture-1f6a0 = ロープウェイ
picture-1f991 = いか
picture-1f99e = ロブスター
picture-1f421 = ふぐ
picture-1f420 = ねったいぎょ
picture-1f42c = いるか
picture-1f41a = かいがら
picture-1f30a = なみ
picture-2693 = いかり
picture-1f334 = やしのき
picture-1f9dc = にんぎょ
picture-1f534 = まる
picture-1f7e6 = しかく
picture-1f53a = さんかく
picture-2b50 = ほし
picture-1f536 = ひしがた
picture-1f49a = ハート
picture-1f319 = つき
picture-2795 = プラス
picture-274c = ばつ
picture-2b55 = わっか
picture-1f4a7 = しずく
picture-26a1 = いなずま
picture-1f300 = うずまき
picture-2753 = はてな
picture-27b0 = ループ
picture-1f4a0 = はな
picture-1f532 = わく
picture-1f3b5 = おんぷ
picture-1f9f8 = くまのぬいぐるみ
picture-1f388 = ふうせん
picture-1fa81 = たこあげ
picture-1fa80 = ヨーヨー
picture-1f9e9 = パズル
picture-1f3b2 = さいころ
picture-26bd = サッカーボール
picture-1f3c0 = バスケットボール
picture-1f941 = たいこ
picture-1f3ba = トランペット
picture-1f3b8 = ギター
picture-1f3a8 = えのぐ
picture-1f381 = プレゼント
picture-1f6f9 = スケートボード
picture-1f3a0 = メリーゴーランド
picture-1f3d3 = たっきゅう
picture-1f451 = おうかん
picture-1f3af = まと
picture-1f33b = ひまわり
picture-1f337 = チューリップ
picture-1f339 = ばら
picture-1f338 = さくら
picture-1f333 = き
picture-1f335 = サボテン
picture-1f340 = クローバー
picture-1f341 = もみじ
picture-1f344 = きのこ
picture-1f330 = くり
picture-1f308 = にじ
picture-1f31e = たいよう
picture-1f3e1 = いえ
