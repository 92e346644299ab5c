### Model-translated from en.ftl, which has the notes. No native speaker has checked it.
### Glossary, for "sen": card kart, pair çift, flip açmak, turn hamle, mate eş, face yüz, hint ipucu, pass pas, slip hata, par hedef,
### recall hafıza, round tur, study çalışma, known öğrenildi, hand in teslim etmek, history geçmiş, pupil öğrenci.
### A suffix follows the sound of its word, so none is put on a name or a number.
### A noun stays singular after a number. Any number fits.

## The language

language-name = Türkçe
language-direction = ltr
format-decimal = ,
format-thousands = .
format-percent = %{ $number }
format-date = DD.MM.YYYY
format-comma = {", "}
format-semicolon = {"; "}
format-sentence-gap = {" "}
format-and = { $others } ve { $last }

## Names that a game gives

name-player = Oyuncu
name-player-numbered = Oyuncu { $number }
name-bot = Robot ({ $level })
name-bot-numbered = Robot { $number } ({ $level })
name-guest = { $owner } ({ $guest })
level-random = rastgele
level-easy = kolay
level-medium = orta
level-hard = zor
level-perfect = kusursuz
level-even = denk

## Faces and places

face-quoted = “{ $face }”
face-heard = bir ses
face-picture = resim: { $name }
face-sound = ses: { $name }
place-number = numara { $number }
place-short = ({ $first }, { $second })
place-column-first = sütun { $column }, satır { $row }
place-row-first = satır { $row }, sütun { $column }

## The board

board-size = Tahtada { $columns } sütun ve { $rows } satır var.
board-all-down = { $cards } kartın hepsi kapalı.
board-other-row-down = Öteki satır kapalı.
board-other-rows-down = Öteki satırlar kapalı.
board-row = Satır { $row }: { $shown ->
    [none] hepsi kapalı
    [some] { $cards }; gerisi kapalı
   *[all] { $cards }
  }.
board-column = Sütun { $column }: { $shown ->
    [none] hepsi kapalı
    [some] { $cards }; gerisi kapalı
   *[all] { $cards }
  }.
board-in-column = { $column }. sütunda { $card }
board-in-row = { $row }. satırda { $card }
card-front = ön yüz { $face }
card-back = arka yüz { $face }
card-turned = { $face }, az önce açıldı
card-matched = { $face }, eşi bulundu
left-pairs = { $pairs } çift kaldı.
left-all-pairs = { $pairs } çift kaldı: henüz hiçbiri bulunmadı.
left-whole-row = Satır { $row }: hepsi.
left-in-column = Satır { $row }: sütun { $column }.
left-in-columns = Satır { $row }: sütunlar { $columns }.

## The state of play

status-alone = { $stage ->
    [over] Oyun { $turns } hamlede bitti
    [you] Hamle { $turn } | sıra sende
   *[other] Hamle { $turn } | sıra: { $name }
  } | { $pairs } çiftten { $found } tanesi bulundu
status-several = { $stage ->
    [over] Oyun { $turns } hamlede bitti
   *[other] Hamle { $turn } | sıra: { $name }
  } | { $scores }
status-score = { $name }: { $score }
turn-yours = Sıra sende.
turn-of = Şimdi { $name } oynuyor.
in-hand = İlk kart açık: { $face }, { $place }.
score-alone = { $turns } hamlede { $pairs } çiftten { $found } tanesi bulundu.
score-several = { $turns } hamle sonunda skor: { $scores }.

## A flip

own-flip = { $you ->
    [yes] { $face } kartını { $open ->
      [yes] seçtin
     *[no] açtın
    }
   *[no] { $name }, { $face } kartını { $open ->
      [yes] seçti
     *[no] açtı
    }
  }, { $place }
flip-first = { own-flip }.
flip-miss = { own-flip }: { $other } kartıyla eşleşmedi{ $then ->
    [over] {" "}ve oyun bitti
    [next] , şimdi { $next } oynuyor
   *[nothing] {""}
  }.
flip-match = { own-flip }: { $alike ->
    [yes] eşleşti
   *[no] { $other } kartıyla eşleşti
  }{ $then ->
    [over] {" "}ve oyun bitti
    [next] , şimdi { $next } oynuyor
    [again] , { $next } yine oynuyor
   *[nothing] {""}
  }!
flip-pass = { $name } pas geçti, çünkü devam etmek rakibe daha çok yarardı.
flip-pass-to-end = { $name } oyunu bitirmek için pas geçti, çünkü devam etmek daha riskliydi.
correction = { $face } kartının eşi { $other }, { $place }.
event-conceal = İki kart yeniden kapandı.
event-put-back = Kart yeniden kapandı: { $place }.
event-end-preview = Kartlar kapandı.
event-your-time = Süren doldu.
event-time = { $name } için süre doldu.
event-you-resign = Pes ettin.
event-resign = { $name } pes etti.
event-your-hint = İpucu aldın.
event-hint = { $name } ipucu aldı.
countdown = { $turns } boş hamle hakkı kaldı: bir çift bul ya da yeni bir kart aç, yoksa oyun biter.

## The result

result-unfinished = Bitmedi.
result-cleared = { $pairs } çiftin hepsi { $turns } hamlede bulundu.
result-found = { $turns } hamlede { $pairs } çiftten { $found } tanesi bulundu.
result-scores = Skor: { $scores }
result-you-resigned = Pes ettin.
result-resigned = { $name } pes etti.
result-several-resigned = { $names } pes etti.
result-stalled = Oyun tıkandı: üst üste { $turns } hamlede ne çift bulundu ne de yeni kart açıldı.
cheer-cleared = Aferin!
cheer-stalled = İyi denemeydi!
cheer-several = Güzel oyundu! Oynadığınız için teşekkürler.
result-winner = { $name } kazandı!
result-draw = { $names } berabere kaldı.
par-open = Hedef { $turns } hamle: her çift için bir tane.
par-you-beat = Hedefi geçtin: kusursuz bir hafızaya bile ortalama { $turns } hamle gerekir.
par-beaten = Bu, hedeften iyi: kusursuz bir hafızaya bile ortalama { $turns } hamle gerekir.
par = Hedef: kusursuz bir hafızaya bile ortalama { $turns } hamle gerekir.

## Answers

hint-game-over = Oyun bitti.
hint-not-now = Şimdi { $name } oynuyor. Sıran gelince yine sor.
hint = { $for_another ->
    [yes] { $name } için ipucu
   *[no] İpucu
  }: şunu dene, { $place }; { $reason ->
    [any] hangisini açsan olur; eşi için yine sor
    [mate] ilk kartının eşi o
    [seen-pair] o çiftin iki kartı da görüldü
    [seen-mate] ilk kartının eşi orada görüldü
    [show-no-more] o görülmüş bir kart, yenisi rakibe yarardı
    [pass] görülmüş iki kartla pas geç, çünkü devam etmek rakibe yarar
    [pass-to-end] oyunu bu skorla bitirmek için görülmüş iki kartla pas geç
   *[unseen] o kart henüz görülmedi
  }.
odds-pair = En iyi oyuna karşı, çifti almak { $chance } kazanma şansı verir.
odds-unseen = En iyi oyuna karşı, yeni bir kart { $chance } kazanma şansı verir.
odds-seen = En iyi oyuna karşı, görülmüş bir kart { $chance } kazanma şansı verir.
no-pass = Pas için eşleşmeyen, görülmüş iki kart açılır. Henüz böyle kartlar yok.
rules-open = Birbirine uyan iki kart seç. Her çift puan getirir{ $then ->
    [again] {" "}ve yine sen oynarsın
    [next] {" "}ve sıra geçer
   *[nothing] {""}
  }.
rules-hidden = İki kart aç. Eşleşirlerse açık kalırlar{ $then ->
    [again] {" "}ve yine sen oynarsın
    [next] {" "}ve sıra geçer
   *[nothing] {""}
  }; eşleşmezlerse kapanırlar.
refusal-column = Orası tahtanın dışında: sütunlar 1 ile { $columns } arasında.
refusal-row = Orası tahtanın dışında: satırlar 1 ile { $rows } arasında.
refusal-same-card = Aynı kartı iki kez seçtin, { $place }: iki farklı kart seç.
refusal-matched = Bu kartın eşi zaten bulundu, { $place }: başka bir kart seç.
refusal-game-over = Olmaz: oyun bitti.
refusal-miss-showing = Olmaz: eşleşmeyen iki kart hâlâ açık. Önce onları kapat.

## The review of a game

own-turned = { $you ->
    [yes] { $face } kartını açtın
   *[no] { $name }, { $face } kartını açtı
  }
step-first = Önce { own-turned }.
step-match = { own-turned }: eşleşti!
step-miss = { own-turned }: { $other } kartıyla eşleşmedi.
own-seen-on = { $seen_on ->
    [0] en başta
   *[other] { $seen_on }. hamlede
  }
slip-missed-mate = Hamle { $turn }: { $you ->
    [yes] sen
   *[no] { $name },
  } { $alike ->
    [yes] öteki { $face }
   *[no] { $face }
  } kartını { own-seen-on } { $you ->
    [yes] görmüştün
   *[no] görmüştü
  }, { $place }.
slip-missed-pair = Hamle { $turn }: { $you ->
    [yes] görülmüş bir çifti alabilirdin
   *[no] { $name } görülmüş bir çifti alabilirdi
  }, { $place } ve { $other_place }.
slip-seen-card = Hamle { $turn }: { $you ->
    [yes] sen
   *[no] { $name },
  } { own-seen-on } görülen kartı yine { $you ->
    [yes] açtın
   *[no] açtı
  }, { $place }. Yeni bir kart daha iyiydi.
slip-showed-too-much = Hamle { $turn }: { $you ->
    [yes] yeni bir kart gösterdin
   *[no] { $name } yeni bir kart gösterdi
  }, { $place }. Görülmüş bir kart daha az bilgi verirdi.
slip-missed-pass = Hamle { $turn }: { $you ->
    [yes] şu kartı açtın
   *[no] { $name } şu kartı açtı
  }: { $place }. Görülmüş iki kartla pas geçmek daha iyiydi.
own-cost = { $cost ->
    [0] 0,01 hamleden az
   *[other] { $cost } hamle
  }
slip-cost = Bu, { own-cost } kaybettirdi.
slip-hardly = Kazanma şansı pek değişmedi.
slip-chance = Kazanma şansı düştü: önce { $from }, sonra { $to }.
luck-bad = Şanssızlık { own-cost } kaybettirdi.
luck-good = Şans { own-cost } kazandırdı.
luck-bad-chance = { $name } şanssızdı: kazanma şansı önce { $from }, sonra { $to }.
luck-good-chance = { $name } şanslıydı: kazanma şansı önce { $from }, sonra { $to }.
review-nothing = Hiç kart açılmadı, incelenecek bir şey yok.
review-hints = { $you ->
    [yes] { $hints } ipucu aldın
   *[no] { $name } { $hints } ipucu aldı
  }. İpucuyla açılan kartlar sayılmaz.
review-more = Bunlar gibi { $count } tane daha.
review-with-help = Yardımla, hatasız.
review-no-mistakes = Hatasız: her kart, bilinebilecek en iyi seçimdi.
review-nobody-missed = Görülmüş bir çifti kimse kaçırmadı.
own-luck = { $luck ->
    [0] 0,01 hamleden az
   *[other] { $luck } hamle
  }
review-memory-and-luck = { $memory ->
    [helped] Hiç hamle kaybedilmedi
    [perfect] Hafıza kusursuzdu
   *[slips] Hafıza hataları { own-cost } kaybettirdi
  }, { $fortune ->
    [bad] şanssızlık { own-luck } kaybettirdi
    [good] şans { own-luck } kazandırdı
   *[even] şansın da payı olmadı
  }.
review-sum = Hedef { $par } hamleydi, böylece oynanan { $turns } hamleye varılır{ $finished ->
    [yes] {""}
   *[no] ; bitirmek için { own-cost } daha beklenirdi
  }.
review-best-cards = { $name }, { $flips } seçimden { $best } tanesinde en iyi kartı buldu.
review-even-luck = Şans aşağı yukarı eşitti.
review-luck-with = { $name } daha şanslıydı.
review-mates = { $you ->
    [yes] Görülmüş { $shown } eşten { $found } tanesini hatırladın
   *[no] { $name }, görülmüş { $shown } eşten { $found } tanesini hatırladı
  }.
chart-lost = Hamle hamle kayıplar:
chart-chance = { $name } için hamle hamle kazanma şansı:
chart-turn = hamle

## After a round

time-seconds = { $seconds } saniye
time-minutes = { $minutes } dakika
time-both = { $minutes } dakika { $seconds } saniye
kind-hidden = { $rows } × { $columns }
kind-preview = ön bakışlı { $rows } × { $columns }
kind-open = açık { $rows } × { $columns }
round-took = { $time } sürdü.
best-first = İlk rekorun, { $board } için: { $turns } hamle.
best-turns = Yeni rekorun, { $board } için: { $turns } hamle, önceki { $turns_before }!
best-time = Yeni rekorun, { $board } için: { $time }, önceki { $before }!
best-both = Yeni rekorun, { $board } için: { $turns } hamle, önceki { $turns_before }; { $time }, önceki { $before }!
tally-none-cleared = { $rounds } tur sonunda: henüz biten tahta yok.
tally-average = { $rounds } tur sonunda: ortalama { $turns } hamle.
tally-average-of = { $rounds } tur sonunda: biten { $boards } tahtada ortalama { $turns } hamle.
tally-results = { $rounds } tur sonunda: { $results }.
tally-wins = { $name } { $wins } galibiyet
tally-draws = { $draws } beraberlik
deal-even = Son oyunlarına göre denk robotun hafızası { $recall }.
deal-even-unknown = Henüz oyunun olmadığı için denk robotun hafızası 50.
deal-sample = Listedeki { $pairs } çiftten { $dealt } tanesiyle oynanıyor.

## Study

standing = { $pairs } çiftten { $new } tanesi yeni, { $learning } tanesi öğreniliyor, { $known } tanesi öğrenildi.
standing-short = { $known } / { $pairs } öğrenildi
reason-missed = { $pairs } çiftte hata oldu, birazdan yine gelecek.
reason-fresh = { $pairs } çift, başka bir gün bulduğunda öğrenilmiş sayılacak.
reason-untested = { $pairs } çift sona kaldı ya da ipucuyla bulundu, bu yüzden yine sorulacak.
reason-faded = { $pairs } çift unutulmaya başladı, tekrar istiyor.
reason-only-pair = Soru sorabilmek için listede ikinci bir çift gerekir.
stage-new = yeni
stage-missed = geçen sefer hatalı
stage-untested = sona kaldı ya da ipuçlu
stage-fresh = başka bir gün bulunacak
stage-faded = unutuluyor
stage-known = öğrenildi
today-short-done = Bugün: bitti
today-short = Bugün: { $pairs } kaldı
today = Bugün { $pairs } çift kaldı ({ $kinds }).
today-missed = { $pairs } hatalı
today-due = { $pairs } tekrar
today-new = { $pairs } yeni
today-done = Bugünün çalışması bitti.
come-back-tomorrow = Yarın { $pairs } çift için yine gel.
come-back = { $days } gün sonra { $pairs } çift için yine gel.
no-new-pairs = Günlük yeni çift sayısı 0 olarak ayarlı.
pair = { $front } = { $back }
recap-missed = Hatalılar: { $list }.
recap-left = Tur bittiğinde { $pairs } çift bulunmamıştı.
recap-nothing = Hiç hata yok.

## Statistics

player-latest = { $games } oyun, sonuncusu { $date }; üst üste { $days } gün.
player-none-since = { $date } tarihinden beri oyun yok.
player-none-finished = Henüz biten oyun yok.
player-given-up = Sayılmayan: bırakılan { $games } oyun.
player-against = { $name } ile: { $won } galibiyet, { $drawn } beraberlik, { $lost } yenilgi.
player-best = En iyi sonuç, { $board }: { $turns } hamle.
player-best-timed = En iyi sonuç, { $board }: { $turns } hamle ve { $time }.
player-knows = Gördüğü { $pairs } çiftten { $known } tanesini biliyor.
player-knows-of-list = Listedeki { $listed } çiftten { $known } tanesini biliyor, { $pairs } tanesini gördü.
player-recall = Hafıza: 100 üzerinden { $last }.
player-recall-went = Hafıza, 100 üzerinden: önce { $first }, şimdi { $last }.
player-recall-chart = Zamanla hafıza, 100 üzerinden: { $first } { $chart } { $last }
stats-no-games-yet = Henüz oyun yok.
stats-no-games = Oyun yok.
stats-games = Toplam { $games } oyun.
stats-games-given-up = Toplam { $games } oyun; bırakılan { $given_up } oyun sayılmadı.
stats-scope = { $of_list ->
    [yes] { $title }, { $pairs } çift
   *[no] Bütün kartlar
  }{ $span ->
    [between] , { $since } ile { $until } arası
    [since] , { $since } ve sonrası
    [until] , { $until } ve öncesi
   *[all] {""}
  }.
stats-nothing-from = Sonucu olmayanlar: { $names }.
stats-nothing-in-these-days = Bu günlerde sonucu olmayanlar: { $names }.
stats-joined = { $name }, şu dosyalarda yalnızca adına bakılarak tek kişi sayıldı: { $files }.
stats-hardest = En zor çiftler
stats-pair = { $front } = { $back }: { $played } denemede { $missed } hata
stats-pair-confused = { $front } = { $back }: { $played } denemede { $missed } hata, { $other } ile karıştırıldı
table-name = Ad
table-games = Oyun
table-known = Bilinen
table-known-of-met = Bil./gör.
table-last = Son
table-date = DD.MM
table-never = hiç
history-damaged = { $line }. satır bozuk olduğu için atlandı.
history-newer = { $line }. satır daha yeni bir sürümle yazıldığı için atlandı.
history-too-long = { $line }. satır çok uzun olduğu için atlandı.
history-more = { $lines } satır daha atlandı.

## Why a game cannot start or a save cannot be opened

error-detail = değerlerden biri yanlış
error-empty-board = tahtada en az bir satır, bir sütun ve 2 kart olmalı
error-large-board = { $rows } × { $columns } çok büyük: tahta en çok 256 kart alır, örneğin 16 × 16
error-odd-board = { $rows } × { $columns } tek sayıda kart eder: satır ya da sütun sayısını çift yap
error-players = oyunda 1 ile 8 arası oyuncu olur, { $players } değil
error-stall-limit = boş hamle sınırı en az 2 olmalı, { $limit } değil
error-name-count = { $players } oyuncu için { $names } ad var
error-empty-name = adlardan biri boş: şöyle yaz: Ece,Can,bot:hard
error-shared-name = iki oyuncunun adı { $name }: her birine ayrı bir ad ver
error-face-count = { $pairs } çiftlik yüz var, ama tahtaya { $needed } çift gerekir
error-face-length = bir yüz boş ya da { $most } karakterden uzun
error-shared-face = iki çiftin bir yüzü aynı: “{ $face }”
error-short-list = listede { $pairs } çift var, ama { $rows } × { $columns } tahtaya { $needed } çift gerekir
error-few-animals = { $pairs } çiftlik hayvan var, { $needed } değil: daha küçük bir tahta ya da harfleri seç
error-few-pictures = { $theme } temasında { $pairs } çiftlik resim var, { $needed } değil: daha küçük bir tahta ya da harfleri seç
error-long-review = oyun incelemek için çok uzun: { $flips } kart açılmış, sınır ise { $limit }
history-unfinished = oyun bitmedi
history-too-large = oyun, geçmiş için çok uzun
history-none = bu bir oyun geçmişi değil
history-unreadable = geçmiş okunamıyor
save-empty = dosya boş
save-too-large = çok büyük: sınır 64 MiB
save-newer = daha yeni bir sürümle, { $version } biçiminde kaydedilmiş: güncelle ve yeniden aç
save-damaged = kayıtlı bir oyun değil ya da bozuk
setting-unknown = “{ $name }” diye bir ayar yok
setting-value = { $name }, “{ $value }” olamaz
setting-swaps = swaps en çok { $most } olabilir
setting-delay = 0 ile 3600 arası bir saniye yaz, örneğin 1.5
setting-challenge = kesik ya da bozuk
setting-round = from-round için o turun seed değeri gerekir
setting-not-alone = aynı anda bir kişi çalışır: tek bir ad yaz
setting-no-list = kartların alınacağı bir liste yok

## How a word list was read

own-separator = { $separator ->
    [nothing] yok
    [tab] sekme
    [comma] virgül
    [semicolon] noktalı virgül
    [space] boşluk
    [dash] uzun çizgi
    [arrow] ok
    [spaces] art arda boşluklar
    [script] alfabenin değiştiği yer
    [bold] kalın yazının sonu
    [pronunciation] okunuş
    [brackets] son parantez
    [hyphen] ilk kısa çizgi
    [lines] satır sonu
   *[mark] “{ $mark }”
  }
reading = { $kind ->
    [workbook] Çalışma kitabı
    [csv] CSV
    [markdown] Markdown tablosu
    [anki] Anki çıktısı
    [quizlet] Quizlet çıktısı
    [html] HTML tablosu
    [document] Belge
    [anki-package] Anki paketi
    [json] JSON
   *[typed] Yazılmış liste
  } olarak okundu{ $has_sheet ->
    [yes] , sayfa “{ $sheet }”
   *[no] {""}
  }{ $has_encoding ->
    [yes] , kodlama { $encoding }
   *[no] {""}
  }{ $has_separator ->
    [yes] , ayırıcı: { own-separator }
   *[no] {""}
  }, { $one_column ->
    [yes] sütun { $front }
   *[no] sütunlar { $front } ve { $back }
  }.
quoted-pair = “{ $front }” / “{ $back }”
quoted = “{ $text }”
notice-guessed-encoding = UTF-8 olarak işaretli değil, bu yüzden { $encoding } olarak okundu.
notice-other-encoding = { $encoding } ile “{ $text }” diye okunurdu.
notice-damaged-letters = Satır { $line }: bozuk bir harf � olarak görünüyor.
notice-could-be-one-column = Tek sütunluk bir kelime listesi de olabilir.
notice-other-separator = Satırlar şuradan da bölünebilir: { own-separator }.
notice-one-column = Tek sütun olarak okundu, bu yüzden her çiftin iki kartı aynı.
notice-padding = Satır uçlarındaki “{ $mark }” atıldı.
notice-other-sheet = “{ $sheet }” sayfası atlandı.
notice-note-column = Satır { $line }: burada ve aşağıda { $column }. sütun (“{ $text }”) not olarak alındı.
notice-other-column = Satır { $line }: burada ve aşağıda { $column }. sütun (“{ $text }”) atlandı.
notice-header = Satır { $line }: { $row } başlığı atlandı.
notice-maybe-header = Satır { $line }: “{ $text }” çift olarak alındı, ama başlık olabilir.
notice-title = Satır { $line }: “{ $text }” başlığı atlandı.
notice-comment = Satır { $line }: “{ $text }” açıklama sayılıp atlandı.
notice-incomplete = Satır { $line }: “{ $text }” bir yüzü eksik olduğu için atlandı.
notice-too-long = Satır { $line }: “{ $text }” { $most } karakterden uzun olduğu için atlandı.
notice-joined = Satır { $line }: “{ $text }” önceki yüze eklendi.
notice-other-mark = Satır { $line }: “{ $text }” ötekilerden farklı bir işaretten bölündü.
notice-stray-quote = Satır { $line }: kapanmayan tırnak, metin olarak bırakıldı.
notice-shared-face = Satır { $line }: { $row } atlandı, çünkü bir yüzü { $earlier }. satırla aynı.
notice-spare-separator = Satır { $line }: “{ $text }” diye okundu, ama başka yerden de bölünebilir.
notice-markup = Satır { $line }: “{ $text }” içindeki HTML bırakıldı. Kaldırmak için ilk satıra #html:true yaz.
notice-hidden-row = Satır { $line }: gizli bir satır atlandı.
notice-hidden-rows = Satır { $line }: { $count } gizli satırın ilki atlandı.
notice-hidden-column = Gizli olan { $column }. sütun atlandı.
notice-media = { $count } resim ya da ses dışarıda kaldı.
notice-more = Bunlar gibi { $count } tane daha.
flaw-raised = Satır { $line }: “{ $text }” içindeki üst ya da alt simge paranteze alındı.
flaw-struck = Satır { $line }: “{ $text }” içindeki üstü çizili yazı bırakıldı.
flaw-mathematics = Satır { $line }: “{ $text }” içindeki formül biçimlendirilmedi.
flaw-number-format = Satır { $line }: “{ $text }” tabloda farklı görünüyor olabilir.
flaw-symbol = Satır { $line }: “{ $text }” içindeki bir simge ya da resim dışarıda kaldı.
flaw-no-value = Satır { $line }: kayıtlı değeri olmayan “{ $text }” formülü atlandı. Dosyayı bir tablo programında açıp kaydet.
flaw-formula-error = Satır { $line }: “{ $text }” hatası atlandı.
flaw-occlusion = Satır { $line }: bir resmin bazı yerlerini örten bir not atlandı.
remedy-split = Satırları böl
remedy-use = Kullan
remedy-keep = Kalsın
remedy-skip = Atla
remedy-keep-both = İkisi de kalsın
remedy-other = Öyle oku

## Why a file gives no list

list-too-large = çok büyük: sınır 16 MiB
list-too-much = açılınca çok büyük oluyor: gereken satırları yeni bir dosyaya kopyala
list-unreadable = okunamıyor
list-damaged-workbook = bozuk bir çalışma kitabı: bir tablo programında açıp yeniden kaydet
list-damaged-document = bozuk bir belge: bir yazı programında açıp yeniden kaydet
list-damaged-package = bozuk bir Anki paketi: Anki’den yeniden dışa aktar
list-encrypted = şifreli: kendi programında açıp parolasız kaydet
list-database = bu bir veritabanı: Anki’ninse orada Dosya, Dışa Aktar’ı, sonra paketi ya da düz metin notları seç
list-none = liste içeren bir metin ya da çalışma kitabı değil: listeyi bir tabloya kopyalayıp “CSV UTF-8” olarak kaydet
list-bad-text = satır { $line }: geçerli { $encoding } değil: “CSV UTF-8” olarak kaydet
list-bad-json = satır { $line }: geçerli JSON değil: orada eksik ya da fazla virgül, tırnak veya parantez ara
list-no-such-sheet = öyle bir sayfası yok, yalnızca şunlar var: { $sheets }
list-no-pairs = içinde çift yok: her satırda bir ya da iki hücre olmalı, örneğin kedi,cat
file-pdf = bu bir PDF: içindeki listeyi seç, kopyala ve bir metin dosyasına yapıştır
file-old-document = eski biçimde bir belge: bir yazı programında açıp .docx ya da .odt olarak kaydet
file-rare-workbook = az kullanılan biçimde bir çalışma kitabı: bir tablo programında açıp .xlsx ya da .ods olarak kaydet
file-iwork = Pages, Numbers ya da Keynote dosyası: orada Dosya, Dışa Aktar’ı, sonra Word ya da Excel’i seç
file-presentation = bu bir sunum: listeyi slaytlardan kopyalayıp bir metin dosyasına yapıştır
file-book = bu bir e-kitap: listeyi kopyalayıp bir metin dosyasına yapıştır
file-web-page = tablosu olmayan bir web sayfası: aç, listeyi kopyala ve bir metin dosyasına yapıştır
file-kvtml = bu bir KVTML listesi: Parley ya da KWordQuiz ile açıp CSV olarak dışa aktar
file-xml = bu bir XML: onu oluşturan programda açıp listeyi CSV olarak dışa aktar
file-h5p = bu bir H5P etkinliği: kendi düzenleyicisinde açıp kelimeleri bir tabloya kopyala
file-google = bu bir Google Drive kısayolu: aç ve Dosya, İndir’i, sonra Word ya da Excel’i seç
file-picture = bu bir resim: içinde liste varsa kelimeleri bir metin dosyasına yaz
file-sound = bu bir ses, liste değil: kelimelerini bir metin dosyasına yaz
file-video = bu bir video, liste değil: kelimelerini bir metin dosyasına yaz
file-archive = bu bir arşiv: aç ve içindeki listeyi seç
file-program = bu bir program, liste değil: kelimelerin olduğu dosyayı seç
file-utf32 = UTF-32 kodlu bir metin: bir düzenleyicide açıp UTF-8 olarak kaydet
file-game = bu oyunun bir kaydı, geçmişi ya da yedeği: oynanan listeyi seç
zip-damaged = açılamıyor
zip-encrypted = parola istiyor
zip-too-large = açılınca çok büyük oluyor
option-columns = 1’den başlayan iki sütun numarası yaz, örneğin 1,3
option-separator = yüzlerin arasındaki metni yaz, örneğin = ya da tab, veya none; tırnak olmaz
option-encoding = bir ad yaz, örneğin utf-8, windows-1254, iso-8859-2, koi8-r, macintosh ya da shift_jis
option-language = bir dil kodu yaz, örneğin en ya da tr

## The themes' pictures

picture-1f436 = köpek
picture-1f438 = kurbağa
picture-1f437 = domuz
picture-1f41f = balık
picture-1f98b = kelebek
picture-1f418 = fil
picture-1f980 = yengeç
picture-1f427 = penguen
picture-1f981 = aslan
picture-1f422 = kaplumbağa
picture-1f41d = arı
picture-1f419 = ahtapot
picture-1f989 = baykuş
picture-1f40c = salyangoz
picture-1f992 = zürafa
picture-1f433 = balina
picture-1f41e = uğur böceği
picture-1f993 = zebra
picture-1f40d = yılan
picture-1f413 = horoz
picture-1f430 = tavşan
picture-1f42b = deve
picture-1f987 = yarasa
picture-1f404 = inek
picture-1f412 = maymun
picture-1f986 = ördek
picture-1f40a = timsah
picture-1f994 = kirpi
picture-1f98a = tilki
picture-1f43c = panda
picture-1f99a = tavus kuşu
picture-1f411 = koyun
picture-1f40e = at
picture-1f998 = kanguru
picture-1f99c = papağan
picture-1f41b = tırtıl
picture-1f431 = kedi
picture-1f988 = köpek balığı
picture-1f9a2 = kuğu
picture-1f401 = fare
picture-1f98c = geyik
picture-1f41c = karınca
picture-1f428 = koala
picture-1f98f = gergedan
picture-1f990 = karides
picture-1f995 = dinozor
picture-1f42f = kaplan
picture-1f985 = kartal
picture-1f410 = keçi
picture-1f984 = tek boynuzlu at
picture-1f34e = elma
picture-1f34c = muz
picture-1f347 = üzüm
picture-1f353 = çilek
picture-1f349 = karpuz
picture-1f352 = kiraz
picture-1f34d = ananas
picture-1f34b = limon
picture-1f95d = kivi
picture-1f955 = havuç
picture-1f33d = mısır
picture-1f966 = brokoli
picture-1f346 = patlıcan
picture-1f951 = avokado
picture-1f9c0 = peynir
picture-1f968 = pretzel
picture-1f950 = kruvasan
picture-1f35e = ekmek
picture-1f355 = pizza
picture-1f354 = hamburger
picture-1f35f = patates kızartması
picture-1f32d = sosisli
picture-1f35d = makarna
picture-1f373 = sahanda yumurta
picture-1f37f = patlamış mısır
picture-1f366 = dondurma
picture-1f369 = donut
picture-1f36a = kurabiye
picture-1f382 = pasta
picture-1f36d = lolipop
picture-1f36b = çikolata
picture-1f95b = süt
picture-1f697 = araba
picture-1f68c = otobüs
picture-1f692 = itfaiye aracı
picture-1f691 = ambulans
picture-1f693 = polis arabası
picture-1f695 = taksi
picture-1f69c = traktör
picture-1f69a = kamyon
picture-1f6b2 = bisiklet
picture-1f6f4 = skuter
picture-1f6f5 = motosiklet
picture-1f682 = tren
picture-1f681 = helikopter
picture-1f680 = roket
picture-26f5 = yelkenli
picture-1f6a2 = gemi
picture-1f6f8 = uçan daire
picture-1f6a0 = teleferik
picture-1f991 = kalamar
picture-1f99e = ıstakoz
picture-1f421 = balon balığı
picture-1f420 = tropik balık
picture-1f42c = yunus
picture-1f41a = deniz kabuğu
picture-1f30a = dalga
picture-2693 = çapa
picture-1f334 = palmiye
picture-1f9dc = deniz kızı
picture-1f534 = daire
picture-1f7e6 = kare
picture-1f53a = üçgen
picture-2b50 = yıldız
picture-1f536 = eşkenar dörtgen
picture-1f49a = kalp
picture-1f319 = ay
picture-2795 = artı
picture-274c = çarpı
picture-2b55 = halka
picture-1f4a7 = damla
picture-26a1 = şimşek
picture-1f300 = sarmal
picture-2753 = soru işareti
picture-27b0 = ilmek
picture-1f4a0 = çiçek
picture-1f532 = çerçeve
picture-1f3b5 = nota
picture-1f9f8 = oyuncak ayı
picture-1f388 = balon
picture-1fa81 = uçurtma
picture-1fa80 = yoyo
picture-1f9e9 = yapboz
picture-1f3b2 = zar
picture-26bd = futbol topu
picture-1f3c0 = basketbol topu
picture-1f941 = davul
picture-1f3ba = trompet
picture-1f3b8 = gitar
picture-1f3a8 = boyalar
picture-1f381 = hediye
picture-1f6f9 = kaykay
picture-1f3a0 = atlıkarınca
picture-1f3d3 = masa tenisi
picture-1f451 = taç
picture-1f3af = hedef tahtası
picture-1f33b = ayçiçeği
picture-1f337 = lale
picture-1f339 = gül
picture-1f338 = kiraz çiçeği
picture-1f333 = ağaç
picture-1f335 = kaktüs
picture-1f340 = yonca
picture-1f341 = yaprak
picture-1f344 = mantar
picture-1f330 = kestane
picture-1f308 = gökkuşağı
picture-1f31e = güneş
picture-1f3e1 = ev
