### Model-translated from en.ftl, which has the notes. No native speaker has checked it.
### The glossary is in the library's file of the same name.

## When the game cannot run

no-scripts-title = ここではゲームが動きません
no-scripts-why = プレビューか、JavaScriptがオフのブラウザーで開いています。
no-scripts-computer = パソコンでは、このファイルをダウンロードして、ダウンロードフォルダーから開いてください。
no-scripts-phone = iPadやスマートフォンでは、このようなファイルは動かないことがあります。ゲームのリンクをもらうか、学校のサイトにSCORMパッケージとして置いてもらえるよう、先生にたのんでください。
start-failed = ゲームを始められませんでした。Chrome 115、Firefox 121、Safari 16.4のどれかと、このファイル全体が必要です。
crashed = 問題が起きました。ゲームは保存されています。ページを読みこみ直すと続けられます。

## Labels that several screens have

brand = メモリー
count-pairs = { $pairs }ペア
count-turns = { $turns }手
count-hints = ヒント{ $hints }回
count-stars = 星{ $stars }個
count-wins = { $wins }勝
part-of = { $part }／{ $all }
size = { $rows }×{ $columns }
and-more = ほか{ $count }
close = とじる
cancel = キャンセル
undo = もとにもどす
start = はじめる
print = 印刷
you = あなた
name = 名前
your-name = あなたの名前
your-name-optional = 名前（なくてもOK）
no-name-yet = 名前なし
title = タイトル
colour = 色
not-saved = 保存されていません
all-lists = リスト一覧
the-list = リスト
the-result = 結果
study = 学習
a-game = ゲーム
study-them = 学習する
see-my-words = 単語を見る
hand-them-out = 配る
download-csv = CSVでダウンロード
download-backup = バックアップをダウンロード
how-to-win = 勝ち方
daily-deal = 今日のゲーム
games-being-read = 少し待ってください。ゲームの記録を読んでいます。
note-heard = メモ：{ $note }
untitled-list = 無題のリスト
untitled-report = クラスのレポート
untitled-report-numbered = クラスのレポート{ $number }
untitled-pictures = 絵
untitled-sounds = 音
untitled-cards = わたしのカード
untitled-text = はり付けたテキスト
untitled-copy = { $title }（自分のコピー）
unnamed-file = 名前なし
colour-name = { $colour ->
    [orange] オレンジ
    [teal] あおみどり
    [pink] ピンク
    [blue] あお
    [green] みどり
    [purple] むらさき
    [brown] ちゃいろ
    [red] あか
    [yellow] きいろ
   *[indigo] あいいろ
  }
avatar-name = { $avatar ->
    [sunglasses] サングラス
    [cowboy] カウボーイハット
    [party] パーティー
    [glasses] めがね
    [halo] 天使の輪
    [stars] きらきらの目
    [yum] おいしい
    [wizard] まほう使い
    [fairy] ようせい
    [ghost] おばけ
    [alien] うちゅう人
    [rocket] ロケット
    [rainbow] にじ
    [sunflower] ひまわり
    [ball] ボール
   *[smile] にっこり
  }

## Around every screen

tab-play = あそぶ
tab-new-game = 新ゲーム
tab-cards = カード
tab-progress = きろく
who-playing = 遊んでいる人：
who-unknown = だれ？
who-change = { $name }に交代
language = 言語
language-of-browser = 自動
language-note = 翻訳はAIモデルが書いたもので、その言語を母語とする人は確認していません。
try-again = もう一度ためす
reading-files = { $files }個のファイルを読んでいます…
show-as-text = テキストで表示
download-the-file = ファイルをダウンロード
close-message = このメッセージをとじる
ask-give-up = このゲームをやめますか？
ask-give-up-named = { $name }、このゲームをやめますか？
ask-give-up-study = ここまでのペアは記録に残ります。
ask-give-up-yes = やめる
ask-give-up-no = 続ける
ask-erase = { $thing }を完全に消しますか？
ask-erase-all = { $count }件すべてを完全に消しますか？
ask-erase-why = もとにはもどせません。
ask-erase-yes = 消す
ask-erase-no = 残す
ask-voice = オンラインの声を使いますか？
ask-voice-why = 「{ $voice }」はこの端末に入っていません。読み上げる単語は、ブラウザーがインターネットで声の提供元に送ります。リストのページで止めるまで、この端末に声がないすべてのリストで同じようになります。
ask-voice-yes = 単語を送って使う
ask-voice-no = 読み上げない
ask-class = 別のクラスですか？
ask-class-why = この生徒たちは、まだだれも「{ $title }」にいません。
ask-class-new = 新しいレポートを作る
ask-class-add = そこに追加する
ask-scan = カメラで読み取ってください
ask-who-hands-in = 提出するのはだれですか？
ask-challenge = 挑戦状を送る
ask-copy-text = テキスト
ask-copy-how = このテキストをコピーして、保存するか送ってください。「カード」にはり付けると、また開けます。
ask-copy-yes = コピー

## What the page says of what was just done

bad-link = このリンクは使えません。{ $why }。かわりに別のゲームを出しました。
link-needs-list = このリンクにはリストが必要ですが、自分のカードがまだありません。「カード」で追加してください。
damaged-link = このリンクは使えません。カードが途中で切れているか、こわれているか、多すぎます。もう一度送ってもらってください。かわりに別のゲームを出しました。
list-has-no-pair = そのリストにはまだペアがありません。ペアには、おもてとうらが必要です。
cannot-start = そのゲームは始められません。{ $why }。
list-gone = そのゲームのリストは削除されたか空なので、別のゲームを出しました。
no-review = ふり返りはできません。{ $why }。
files-left-out = { $names }は外しました。{ $why }。
bad-save = { $file }：{ $why }。
bad-list = { $file }は使えません。{ $why }。
bad-text = このテキストは使えません。{ $why }。
unknown-lines = { $file }は記録でもバックアップでもありません。エディターで保存し直した場合は、ダウンロードしたままのファイルを使ってください。
one-picture-a-face = 1つの面に入る絵は1枚です。残りはリストに追加しました。
sounds-placed = このリストの単語に、音を{ $sounds }個追加しました。
sounds-placed-new = 音を{ $sounds }個追加しました。次の名前はリストになかったので、新しいペアとして最後に入れました：{ $names }。
microphone-not-offered = このブラウザーでは、ここでマイクを使えません。ページをファイルかhttpsのアドレスで開くか、音のファイルを選んでください。
microphone-refused = マイクが許可されていません。ブラウザーのこのページの設定で許可するか、音のファイルを選んでください。
microphone-missing = マイクが見つからないか、ほかのアプリが使っています。
microphone-silent = 何も聞こえませんでした。マイクを確かめて、もう一度ためしてください。
prompt-left-out = 「{ $text }」はいくつもの絵に付いているので、外しました。
own-media = { $media ->
    [pictures] 絵{ $pictures }枚
    [sounds] 音{ $sounds }個
   *[both] 絵{ $pictures }枚と音{ $sounds }個
  }
media-left-out = { own-media }を外しました。ファイルに入っていないか、このブラウザーで使えない種類か、ページに入りきりません。
no-cards-in-page = { $file }は、カードの入っていないこのページのコピーです。
newer-backup = そのバックアップは、このページの新しいバージョンで作られています。そちらで開いてください。
too-much-for-link = このカードはリンクに入りきりません。SCORMパッケージかページのコピーをダウンロードしてください。
too-much-for-handout = このカードは1つの課題に入りきりません。上限は絵2000枚、音2000個、合計35 MBです。リストを小さくしてください。
link-copied = リンクをコピーしました。メッセージにはり付けてください。
drop-undone = そのファイルは保存していません。もう一度ドロップできます。
nothing-to-hand-in = まず1ラウンド終わらせましょう。そうすると提出できます。
shared = 結果を、選んだアプリにわたしました。先生に届いたか確かめてください。
not-shared = 何も提出していません。
results-saved = ファイル「{ $file }」を先生にわたしてください。ダウンロードフォルダーにあります。
only-backups = このページには専用のカードがあります。読みこめるファイルはバックアップだけです。
not-kept = このゲームは長すぎて保存できません。
joined = { $games }ゲームを追加しました。
joined-people = { $names }の{ $games }ゲームを追加しました。
nothing-to-join = そのゲームはすべて、もうここにあります。
finished-before = このゲームはもう終わっているので、1回だけ数えます。
game-waits = これは別のゲームです。いっしょに遊んでいたゲームを続けるには、始めた人に交代してください。
game-waits-named = これは別のゲームです。いっしょに遊んでいたゲームを続けるには、{ $name }に交代してください。
restored = { $people }人、リスト{ $lists }個、{ $games }ゲームを復元しました。
restored-reports = クラスのレポート{ $reports }件は「きろく」にあります。
restored-deleted = ほかは「カード」のいちばん下の「ごみ箱」にあります。
restored-damaged = バックアップがこわれているか途中で切れていて、{ $parts }か所読めませんでした。
copied = 今は自分のコピー「{ $title }」を編集しています。
lost-changes = このブラウザーの保存場所が使えないかいっぱいだったので、最近の変更の一部がなくなりました。
unread-storage = 保存されているデータの一部は、このページでは読めません。そのまま残してあります。
in-a-frame = ファイルが保存されないときは、このページを表示しているサイトがダウンロードを禁止しています。別のタブで開いてください。
warning-unstored = 保存されていません。このブラウザーの保存場所が使えないか、いっぱいです。続けて遊べますが、ページをとじる前にバックアップをダウンロードしてください。
warning-partly-read = このブラウザーの保存場所から返事がありません。画面やダウンロードに、リストやゲームが足りないかもしれません。ページを読みこみ直してください。
warning-unsent = 学校のサイトに結果が届いていません。この端末には残っています。もう一度ためすか、「提出」をおしてください。
warning-missing-media = 「{ $title }」の{ own-media }を保存できませんでした。同じファイルをもう一度追加するか、そのペアを外してください。

## Reasons

why-too-large = 大きすぎます
why-no-file = 読めるファイルではありません。フォルダーなら、中のファイルをドロップしてください
why-picture = このブラウザーでは読めない画像です
why-heic = このブラウザーではHEICの写真を読めません。JPEGで書き出してください
why-video = カードに動画は入れられません
why-sound = こわれているか、このブラウザーでは再生できない音です
why-long-sound = カードには長すぎます。45秒まで、MP3なら2 MBまでです
why-zip = こわれた.zipか、別の.zipの中の.zipです。ダウンロードし直すか、展開して中のファイルをドロップしてください
why-locked = パスワードが必要です。.zipを展開して、中のファイルをドロップしてください
why-too-many-files = .zipの中のファイルが多すぎて、これ以降は読んでいません
why-crashed = こわれているか、大きすぎます。もとのソフトで開いて、保存し直してください
why-no-reader = このページのコピーは一部が欠けています。読みこみ直すか、もう一度入手してください
why-handout = これはゲーム本体で、結果は入っていません。結果は「提出」ボタンで作ります
why-backup = これは端末全体のバックアップです。結果は「提出」ボタンで作ります
why-empty = 空です
why-no-results = 結果が入っていないか、こわれています

## Deleted things

thing-person = { $name }とそのゲーム
thing-unnamed-person = 名前のない人とそのゲーム
thing-list = リスト「{ $title }」
thing-empty-pair = 空のペア
thing-pair = 「{ $title }」のペア「{ $pair }」
thing-picture = 「{ $title }」の絵「{ $name }」
thing-sound = 「{ $title }」の音「{ $name }」
thing-round = 途中の{ $rows }×{ $columns }のゲーム
thing-report = レポート「{ $title }」
thing-join = { $names }の{ $games }ゲーム
thing-gone = もうないもの
deleted = { $thing }を削除しました。
removed = { $thing }を外しました。
brought-back = { $thing }をもどしました。
bin = ごみ箱
bin-counted = ごみ箱（{ $count }）
bin-empty = 何もありません。削除したものは、完全に消すまでここに残ります。
bin-about = 完全に消すまで、ここに残ります。
bin-erase-all = すべて完全に消す
bin-restore = もどす
bin-restore-thing = もどす：{ $thing }
bin-erase = 消す
bin-erase-thing = 消す：{ $thing }
keep = データを守る
keep-about = 人、リスト、ゲームはこのブラウザーに保存されます。バックアップはその全部が入った1つのファイルで、取っておいたり別の端末に移したりできます。
keep-restore = バックアップから復元

## The board

caption-preview = よく見てね！
caption-find = ペアをさがそう
caption-second = もう1枚はどこ？
caption-match = そろった！
caption-miss = ちがったね
caption-turn = { $name }の番
caption-again = そろった！また{ $name }
aside-pair = このカードでペアができます。
aside-mate = もう1枚はここです。
aside-unseen = まだだれも見ていないカードにしましょう。
aside-show-no-more = もう出たカードをめくって、相手に教えないようにしましょう。
aside-pass-to-end = パスして、このまま終わらせましょう。
aside-pass = パスしましょう。新しいカードは相手の得になります。
aside-found = そのペアはもう見つけました。ほかのカードを選びましょう。
aside-same-card = 次は別のカードを選びましょう。
aside-wait = { $name }を待ちましょう。
aside-passed = { $name }はパスします。
aside-no-pass = パスには、もう出たそろわない2枚が必要です。
aside-listened = このカードでよければ、もう一度選びましょう。
heard-new-game = 新しいゲームです。
heard-keys = ボードでは、矢印キーでカードを移動し、Enterかスペースでめくります。
heard-timed-preview = 少しの間、すべてのカードが見えます。
heard-preview = すべてのカードが見えています。「OK」を選ぶとふせます。
heard-open = カードはずっと見えたままです。
heard-game = 神経衰弱です。{ $rules }
heard-study = 学習です。{ $rules }
the-board = ボード
card-label = { $column }列{ $row }行：{ $state ->
    [down] ふせてある
    [seen] ふせてある、もう出た
   *[up] { $card }
  }{ $numbered ->
    [yes] 、{ $number }番
   *[no] {""}
  }
card-seen = 見た
a-sound = 音
hear-it = 聞く
wait-title = 少し待ってね
wait-text = ゲームの記録を読んでいます。
occasion-practice = 練習：記録には残りません
occasion-earlier = 以前の日のゲーム
occasion-rival = { $name }に挑戦：{ $result }
occasion-challenge = 目標：{ $result }
to-win = 勝つ確率：
to-win-at-least = 勝つ確率（最低）：
to-win-pair = ペア
to-win-unseen = 新しいカード
to-win-seen = 出たカード
seat-found = { $found }／{ $pairs }ペア
seat-helped = お助けあり
unmute = 音を出す
mute = 音を消す
full-screen = 全画面
leave-full-screen = 全画面をやめる
play-ready = OK
play-go-on = つぎへ
play-hint = ヒント
play-pass = パス
play-stop = おわる
play-give-up = やめる
play-stop-practice = 練習をやめる
play-challenge = 挑戦状
review = ふり返り

## The end of a game

end-record = 新記録！
end-your-stars = 星を{ $stars }個もらいました。
end-stars = { $name }は星を{ $stars }個もらいました。
end-to-beat = 目標は{ $result }でした。
end-tie = 引き分け！
end-you-beat = { $name }に勝ちました！
end-you-win = あなたの勝ち！
end-rival-wins = { $name }の勝ち！
end-friend-wins = 友だちの勝ち！
end-friend = 友だち
end-no-result = 結果なし
end-hinted = ヒントなしなら、3個もねらえます。
end-nothing-forgotten = 全部覚えていたね！
end-three-stars = すごい記憶力！
end-two-stars = よく覚えていたね！
end-one-star = カードをもっと覚えると、星がふえます。
end-back-to-review = ふり返りにもどる
end-again = もう一度
end-bigger = { $rows }×{ $columns }に挑戦
stars-earned = 星3個中{ $earned }個
stars-about = カードの場所を覚えていると、1ゲームで星を3個までもらえます。運が悪くても星はへりません。
challenge-about = 相手は同じ場所の同じカードで遊び、そのあと2人の結果を見ます。
challenge-too-much = このカードはリンクに入りきりません。ページのコピーを送ってください。
challenge-not-hosted = このページは端末の中のファイルなので、リンクはここでしか開きません。ほかの場所の人には、ページのコピーを送ってください。
challenge-link = リンク
challenge-copy = リンクをコピー
challenge-download = コピーをダウンロード

## The review

look-practise = ここから遊ぶ
look-next-slip = 次のミス
look-done = おわる
look-takes-back = ここから遊ぶと、この1枚はやり直しになります。
look-before-first = 1枚目をめくる前です。
look-turn = { $turn }手目。
look-turn-at = { $turn }手目、{ $place }。
look-better-at = もっとよいカードは{ $place }でした。
look-seen = もう出た
look-the-slip = ミス
look-better = もっとよい
look-flip = めくったカード
look-previous = 1枚前へ
look-next = 1枚先へ
look-turns = 見こみの合計手数
look-chance = { $name }の勝つ確率
look-before = 前
look-slip = ミス
look-bots-slip = ロボットのミス
look-luck = 運
look-after = 後
look-none = なし
look-whole = ゲーム全体
look-tests = 記憶のテスト：{ $tests }回中{ $passed }回成功。
look-tests-named = { $name }の記憶のテスト：{ $tests }回中{ $passed }回成功。
look-tests-about = 星の計算では、記憶のミス1回がテストの失敗1回です。ヒントでそろえたペアと最後のペアは、テストに入りません。
look-chart-turns = 見こみの合計手数。少ないほどよい結果です。太い赤の部分はミス、ほかは運です。
look-chart-chance = 勝つ確率。太い赤の部分はミスです。
look-chart-pairs = 見つけたペア。点はミスです。

## How to win

win-about = めくったカードは、相手の役にも立ちます。2人ともよく覚えているなら、大事なときに見せないほうが勝ちます。
win-count = かくれたペアを数えよう
win-count-how = 2枚ともだれも見ていないペアが、かくれたペアです。自分の番の前に、残りのペアの数から、知っているカードの数を引きます。
win-count-example = 残りが7ペアで、知っているカードが3枚なら、かくれたペアは4つ。偶数です。
win-take = 知っているペアは必ず取ろう
win-take-why = 1枚めくったあとでも、これがほかのルールより先です。
win-even = 偶数なら、新しいカード1枚と、もう出たカード
win-even-why = 2枚目も新しいカードにすると、自分より相手が得をします。1手目は出たカードがないので、新しいカードを2枚めくります。
win-odd = 奇数なら、新しいカード2枚
win-odd-why = みんなと同じように遊びます。
win-one = 1つだけなら、負けていないかぎりパス
win-one-why = ここで新しいカードをめくると、残りを全部取られやすくなります。2人ともパスを続けると、今の得点で終わります。負けているときは、思いきってめくりましょう。
win-card-new = 新
win-card-seen = 見た
win-card-pair = ペア
win-proof = どれくらい強くなる？
win-proof-figures = 4×4でかんぺきなロボットと100ゲームすると、何も忘れずペアを取るだけの人は38点です。4つのルールを全部使うと50点で、それより上はだれにも望めません。
win-proof-method = 勝ちは1点、引き分けは0.5点です。そろえるともう一度できるルールで、10万ゲームをシミュレーションした結果です。カードを忘れてしまう人は、まず覚える練習をしましょう。
win-play = かんぺきなロボットと対戦

## New game

new-faces = カードの絵がら
theme-numbers = すうじ
theme-letters = もじ
theme-animals = どうぶつ
theme-food = たべもの
theme-vehicles = のりもの
theme-sea = うみ
theme-shapes = かたち
theme-toys = おもちゃ
theme-garden = おにわ
new-aloud = カードの読み上げ
new-aloud-off = なし
new-aloud-on = あり
new-purpose = 使い方
new-size = 枚数
new-size-all = { $rows }×{ $columns }、全{ $pairs }ペア
new-rules = ルール
new-sight = カード
new-hidden = ふせる
new-preview = 先に見る
new-open = ずっと見える
new-after-match = そろったら
new-go-again = もう一度
new-next-player = 次の人
new-delay = ちがったカードを見せる時間
new-moment = 少しだけ
new-four-seconds = 4秒
new-until-asked = 次に進むまで
new-backs = カードを声で選ぶために
new-plain = 番号なし
new-numbered = 番号つき
new-left = 途中のゲーム
new-left-game = { $rows }×{ $columns }：{ $score }
new-left-list = { $title }、{ $rows }×{ $columns }：{ $score }
new-resume = 続ける
new-delete = 削除
new-download = このゲームをダウンロード
new-open-save = 保存したゲームを開く
seats = プレイヤー
seats-learner = 学習する人
seats-other-learner = 別の人にするには、ページの上の絵をタップしてください。
seats-add-person = ＋人
seats-add-bot = ＋ロボット
seats-player = プレイヤー{ $number }
seats-name = プレイヤー{ $number }の名前
seats-remove = プレイヤー{ $number }を外す
seats-colour = プレイヤー{ $number }の色
seats-help = お助け
seats-help-for = プレイヤー{ $number }のお助け
seats-help-about = お助けがあると、ペアのもう1枚がもう出ているときにゆれます。これはヒントとして数えます。
seats-someone-new = 新しい人
seats-even-bot = ロボット：同じ強さ
seats-recall-bot = ロボット：強さを選ぶ
seats-level-bot = ロボット：{ $level }
seats-recall = 記憶力{ $recall }

## People

people = だれが遊びますか？
people-edit = 変更
people-edit-named = { $name }を変更
people-add = 人を追加
people-games-stay = これまでのゲームは、あなたの記録のままです。
people-back = ゲームにもどる
people-everyone = みんな
people-looks = 名前と絵
people-picture = 絵
people-delete = この人を削除
people-start = 遊びはじめる
people-play-as = { $name }として遊ぶ

## Study

meet-count = 新しいペア { $number }／{ $all }
meet-heard = 新しいペア、{ $all }個中{ $number }個目。{ $front }と{ $back }がペアです。
meet-hear-again = もう一度聞く
meet-hear = 音を聞く
meet-next = つぎへ
meet-back = もどる
meet-skip = とばす
meet-skip-why = もう知っています
study-correction = この2枚がペアです
study-day-done = 今日はおしまい！
study-more = まだ続きがあります
study-all-right = 全部正解！
study-round-done = ラウンド終了
study-round-stopped = ラウンドを止めました
study-known = 覚えた { $pairs }
study-learning = 練習中 { $pairs }
study-new = 新しい { $pairs }
study-missed = まちがえたペア
study-keep-going = もっとやる
study-next-round = 次のラウンド
words-game = ゲーム
words-about = 直前に見ないで見つけられたペアが「覚えた」になります。長い間ほうっておくと、忘れかけになります。
words-hardest = むずかしいペア
words-missed = { $rounds }ラウンド中{ $missed }回まちがい
words-learning = 練習中（{ $pairs }）
words-known = 覚えた（{ $pairs }）
words-new = 新しい（{ $pairs }）
words-cut = 最初の{ $count }件です。
words-new-a-day = 1日の新しいペア

## Voices

silence-no-language = 単語を聞くには、リストのおもてとうらの言語を選んでください。
silence-no-voice = この端末には{ $language }の声がないので、読み上げません。
silence-neither = この端末には{ $language }の声も{ $other }の声もないので、読み上げません。
silence-online = この端末の{ $language }の声はオンラインのものだけなので、読み上げません。
silence-failed = { $language }の声が動かなかったので、読み上げません。
voice-use = 使う…
voice-online = この単語はオンラインの声が読み上げます。
voice-stop = 使うのをやめる
by-ear = 耳で遊ぶ
by-ear-off = オフ
by-ear-fronts = おもてを聞く
by-ear-backs = うらを聞く
by-ear-about = そのカードは、見つけるか、学習でまちがいを直すまで文字が出ません。聞けないカードには文字が出ます。

## Lists

shelf = あなたのリスト
shelf-new = 新しいリスト
shelf-paste = 1行に1ペアずつ、入力するかはり付けてください
shelf-example =
    犬 - dog
    ねこ - cat
shelf-file = ファイルを選ぶ
shelf-pictures = 絵を選ぶ
shelf-empty = 空のリストを作る
shelf-drop = このページにドロップしてもかまいません：Excel、Word、CSV、Anki、Quizlet、Markdown、絵、音。端末の中で読むだけで、アップロードはしません。
shelf-add = 追加する
shelf-make = リストを作る
shelf-languages = { $front } – { $back }
shelf-done = 今日はおわり
shelf-left = 今日はあと{ $pairs }
shelf-guest = 配られたリスト
shelf-part = { $title }（{ $pairs }ペア）
edit-guest = このリストはリンクか課題で届いたものです。変更すると、自分のコピーができます。
edit-play = これで遊ぶ
edit-delete = このリストを削除
edit-title = タイトルをつける
edit-no-language = 未設定
edit-fronts-in = おもての言語
edit-backs-in = うらの言語
edit-match = 絵とペアにするもの
edit-same-picture = 同じ絵
edit-file-name = ファイルの名前
edit-case = 大文字と小文字だけがちがう単語
edit-case-same = 同じにする
edit-case-different = 別にする
edit-find = 単語をさがす
edit-add = このリストに追加
edit-paste = ペアを入力するかはり付けて追加
edit-add-file = ファイルを追加
edit-add-pictures = 絵を追加
edit-drop = ここにドロップしたファイルはこのリストに入り、面にドロップした絵や音はその面に入ります。dog.mp3のような音は、同じ名前の単語に付きます。
rows = ペア
rows-shared = ペア{ $number }にも同じ面があるので、これは学習だけで使います。
rows-incomplete = 遊ぶには、おもてとうらが必要です。
rows-more = もっと見る（あと{ $count }）
rows-add = ペアを追加
rows-none-found = その単語のあるペアはありません。
rows-note-for = ペア{ $number }にメモをつける
rows-note = ペア{ $number }のメモ
rows-note-example = 読み方や例文
rows-sounds = ペア{ $number }の音
rows-remove = ペア{ $number }を外す
rows-words = 文字（なくてもOK）
rows-front = おもて
rows-back = うら
rows-face = ペア{ $number }の{ $side ->
    [front] おもて
   *[back] うら
  }
rows-add-picture = 絵を追加
rows-picture-for = { rows-face }の絵
rows-remove-picture = { $name }の絵を外す
rows-remove-picture-from = { rows-face }から{ $name }の絵を外す
rows-play-sound = { rows-face }の音を聞く
rows-remove-sound = { rows-face }の音を外す
rows-speak = { rows-face }：話してください
rows-wait = { rows-face }：マイクを待っています
rows-record = 録音
rows-stop = 止める
rows-listen = 聞く
rows-sound-file = 音のファイル
read-file = { $file }から{ $pairs }ペア読みました。
read-text = テキストから{ $pairs }ペア読みました。
read-shared-face = { $line }行目に、{ $earlier }行目と同じ面があります。
read-close = このお知らせをとじる
read-sheet = シート
read-more = ほかに{ $notes }件
read-another-way = 別の読み方をする
read-first-row = 1行目は
read-guess = おまかせ
read-header = 見出し
read-pair = ペア
read-columns = 列
read-separator = 区切り
read-separator-example = = や tab
read-encoding = 文字コード
read-guess-again = おまかせにもどす

## Handing out

out = 「{ $title }」を配る
out-no-pair = このリストにはまだペアがありません。ペアには、おもてとうらが必要です。
out-opens-as = 開き方
out-pairs = 1ゲームのペア数
out-language = ページの言語
out-own-language = 生徒それぞれの言語
out-game-about = カードはふせてあります。だれが遊んだかはわかりますが、どの単語を覚えたかはわかりません。
out-nothing-new = 1日の新しいペアが0だと、このリストをはじめて開く生徒にはすることがありません。
out-study-about = 生徒は単語を見てから、ペアを合わせます。別の日に見つけると「覚えた」になるので、2日以上の期間をとってください。
out-preview = 生徒の画面をプレビュー
out-any-device = iPadをふくむ、どの端末でも。
out-platform = 学校の学習システムで
out-platform-game = .zipをSCORM教材として、MoodleやCanvasなどに追加してください。だれがすべてのペアを遊んだかが自動でわかります。
out-platform-study = .zipをSCORM教材として、MoodleやCanvasなどに追加してください。だれがすべてのペアを遊んだか、それぞれどれだけ覚えたかが自動でわかります。
out-scorm = SCORMパッケージをダウンロード
out-link = リンクやQRコードで
out-link-how = 生徒は「提出」をおして、ファイルを先生に送ります。
out-link-make = リンクを作る
out-link-not-here = ここからは作れません。
out-link-no-address = このページにはウェブのアドレスがないので、リンクはほかの人には開けません。学校のサイトの担当者に置いてもらえます。
out-link-field = メッセージにはり付けるリンク
out-code = リンクのQRコード
out-code-large = コードを大きく表示
out-code-too-long = このリンクは長すぎて、QRコードにできません。
out-file = ファイルで
out-file-for = パソコン専用。
out-file-how = iPad、スマートフォン、学習システムのプレビューでは動かないことがあります。生徒は「提出」をおして、ファイルを先生に送ります。
out-file-download = ページのコピーをダウンロード
out-paper = 紙で
out-paper-for = 机の上で。
out-paper-how = 切り取って使うカードです。裏面のもようも付けられます。
out-paper-print = カードを印刷
paper = 切り取るカード
paper-backs = 裏面
paper-blank = 白紙
paper-pattern = もようつき
paper-both-sides = 長辺とじで両面印刷してください。もようがあると、文字がすけません。
paper-parts = このリストは分けて印刷します
paper-part = ペア{ $first }〜{ $last }
paper-cut = 文字が多すぎて「…」で切れるカード（{ $cards }枚）：{ $names }。
paper-shared = ほかのペアと同じ面があり、正解が2つ以上になるもの（{ $pairs }ペア）：{ $names }。
paper-sounds = 紙には名前しか出ない音（{ $pairs }ペア）：{ $names }。

## The pupil's view

hand-in = 提出
pupil-not-you = ちがう人？
pupil-best = ベスト：{ $score }
pupil-not-now = あとで
task-sent = 結果は先生に届きました。
task-tomorrow = 明日も遊ぼう。新しいペアはあと{ $pairs }。
task-again = もう一度遊ぼう。新しいペアはあと{ $pairs }。
task-file-ready = ファイルができました。先生にわたそう。
task-hand-in = 「提出」をおそう。
task-study-hand-in = 今日のペアを合わせて「提出」をおそう。
task-game-hand-in = ペアを全部見つけて「提出」をおそう。
task-study = 今日の分が終わるまでペアを合わせよう。
task-game = ペアを全部見つけよう。
preview = プレビュー
preview-about = 生徒にはこう見えます。ここでは何も保存されません。
preview-end = プレビューを終わる

## Progress

progress-none = まだゲームがありません。1つ終わると、ここに記録が出ます。
progress-recall = 記憶力は100点中{ $recall }点
progress-words = 単語
progress-words-of = 「{ $title }」の単語
progress-study = 「{ $title }」を学習
progress-history = あなたの記録
progress-history-about = ゲームの記録が入った1つのファイルです。別の端末やプログラムで使えます。
progress-download = 記録をダウンロード
progress-added = 追加したゲーム
progress-remove = 外す
progress-remove-thing = 外す：{ $thing }
progress-class = クラス向け
progress-class-about = 生徒が提出したファイルか、それをまとめた.zipをこのページにドロップすると、クラスのレポートができます。
progress-open-histories = 記録を開く
progress-another-class = 別のクラスを始める
progress-open = 開く
progress-open-report = 「{ $title }」を開く
hardest = むずかしいペア
hardest-table = むずかしいペアの表
hardest-pair = ペア
hardest-missed = まちがい
hardest-confused = 取りちがえ

## A class's report

report-being-read = 少し待ってください。ゲームの記録を読んでいます。
report-add-files = ファイルを追加
report-add-to-own = このゲームを自分の記録に追加
report-delete = このレポートを削除
report-drop = 生徒のファイルか、それをまとめた.zipをここにドロップしてください。
report-files = ファイル
report-read-in-full = { $files }個のファイルを最後まで読みました
report-undo-drop = このファイルを取り消す
receipt-left-out = 外しました。{ $why }。
receipt-no-round = ラウンドが入っていません。
receipt-nothing-new = 新しいものはありません。{ $names }の{ $rounds }ラウンドは、もうレポートにあります。
receipt-added = { $names }の{ $rounds }ラウンドを追加しました。
receipt-had-more = ほかの{ $count }件は、もうレポートにありました。
receipt-bots = ロボット
receipt-renamed = 別のファイルでは、この生徒は{ $name }です。2人いるなら、共用の端末で同じ人として遊んでいます。
receipt-also-from = { $name }も同じラウンドを提出しています。
receipt-row-left-out = この生徒の行は、このレポートから外してあります。
receipt-other-class = この生徒の前のファイルは「{ $title }」にあります。
report-who = 遊んだ人
report-list = リスト
report-all-cards = すべてのカード
report-days = 期間
report-this-week = 今週
report-last-week = 先週
report-two-weeks = 先週と今週
report-all-days = 全期間
report-other-days = ほかの期間
report-from = 開始日
report-to = 終了日
report-summary = { $span ->
    [between] { $since }から{ $until }までに、
    [since] { $since }以降に、
    [until] { $until }までに、
   *[all] {""}
  }{ $pupils }人中{ $played }人が{ $of_list ->
    [yes] 「{ $title }」
   *[no] いずれかのカード
  }で遊びました。
report-known-about = 新しい単語は、生徒が別の日に見つけると「覚えた」になります。最初の紹介をとばした場合はすぐになります。何週間もやらないと、忘れかけになります。
report-games-about = これらのラウンドはカードをふせたゲームなので、どの単語を覚えたかはわかりません。
report-off-the-shelf = このリストは「カード」にありません。そのため、だれかが遊んだペアだけが出て、書きかえる前と後は別になります。
report-other-rounds = ラウンドはほかの日のものです。
report-show-last-week = 先週を表示
report-show-all = 全期間を表示
report-nothing = 未提出：
report-nothing-these-days = この期間は未提出：
report-only-given-up = やめたラウンドだけ：
report-pupils = 生徒
report-last-played = 最後の日
report-rounds = ラウンド
report-given-up = やめた
report-known = 覚えた
report-met = 出た
report-known-of-met = 覚えた／出た
report-plus-given-up = ＋やめた{ $rounds }
report-never = なし
report-same-name = 2つのファイルの同じ名前は
report-one-pupil = 同じ生徒
report-two-pupils = 別の生徒
report-rows = 行をまとめる、名前を変える、外す
report-rows-about = 2台の端末で遊んだ生徒は、2行になります。
report-choose-row = 行を選ぶ
report-this-row = この行
report-call-it = 新しい名前
report-same-as = 同じ生徒の行
report-join = まとめる
report-leave-out = この行を外す
report-is-left-out = { $name }は外してあります。
report-is-joined = { $name }は{ $other }にまとめてあります。
report-is-joined-elsewhere = { $name }は別の行にまとめてあります。
report-undo = もとにもどす：{ $what }
grid = 「{ $title }」をだれがどこまで覚えたか
grid-table = 生徒とペアの表{ $number }
grid-cut = { $pairs }ペアのうち、最初の{ $shown }ペアです。CSVにはすべて入っています。
grid-cell = { $name }：{ $state }
grid-known = 覚えた
grid-learning = 練習中
grid-missed = 前回まちがえた
grid-new = まだ出ていない
