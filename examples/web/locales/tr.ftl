### Model-translated from en.ftl, which has the notes. No native speaker has checked it.
### A noun stays singular after a number. Any number fits.
### The glossary is in the library's file of the same name.

## When the game cannot run

no-scripts-title = Bu oyun burada çalışmıyor
no-scripts-why = Ona bir önizlemede ya da JavaScript’i kapalı bir tarayıcıda bakıyorsun.
no-scripts-computer = Bilgisayarda bu dosyayı indir ve İndirilenler klasöründen aç.
no-scripts-phone = iPad’de ya da telefonda böyle bir dosya hiç çalışmayabilir. Öğretmeninden oyunun bağlantısını ya da onu okulun sitesine SCORM paketi olarak koymasını iste.
start-failed = Oyun başlayamadı. Chrome 115, Firefox 121 ya da Safari 16.4 ve bu dosyanın tamamı gerekir.
crashed = Bir şeyler ters gitti. Oyunun saklandı: devam etmek için sayfayı yenile.

## Labels that several screens have

brand = Hafıza
count-pairs = { $pairs } çift
count-turns = { $turns } hamle
count-hints = { $hints } ipucu
count-stars = { $stars } yıldız
count-wins = { $wins } galibiyet
part-of = { $part } / { $all }
size = { $rows } × { $columns }
and-more = { $count } tane daha
close = Kapat
cancel = Vazgeç
undo = Geri al
start = Başla
print = Yazdır
you = Sen
name = Ad
your-name = Adın
your-name-optional = İstersen adın
no-name-yet = Henüz adı yok
title = Başlık
colour = Renk
not-saved = Kaydedilmedi
all-lists = Bütün listeler
the-list = Liste
the-result = Sonuç
study = Çalışma
a-game = Oyun
study-them = Çalış
see-my-words = Kelimelerimi gör
hand-them-out = Dağıt
download-csv = CSV olarak indir
download-backup = Yedek indir
how-to-win = Nasıl kazanılır
daily-deal = Günün oyunu
games-being-read = Bir dakika: oyunların okunuyor.
note-heard = Not: { $note }
untitled-list = Adsız liste
untitled-report = Sınıf raporu
untitled-report-numbered = Sınıf raporu { $number }
untitled-pictures = Resimler
untitled-sounds = Sesler
untitled-cards = Kartlarım
untitled-text = Yapıştırılan metin
untitled-copy = { $title } (kopyam)
unnamed-file = Adsız
colour-name = { $colour ->
    [orange] Turuncu
    [teal] Turkuaz
    [pink] Pembe
    [blue] Mavi
    [green] Yeşil
    [purple] Mor
    [brown] Kahverengi
    [red] Kırmızı
    [yellow] Sarı
   *[indigo] Lacivert
  }
avatar-name = { $avatar ->
    [sunglasses] Güneş gözlüğü
    [cowboy] Kovboy şapkası
    [party] Parti
    [glasses] Gözlük
    [halo] Hale
    [stars] Yıldız gözler
    [yum] Nefis
    [wizard] Büyücü
    [fairy] Peri
    [ghost] Hayalet
    [alien] Uzaylı
    [rocket] Roket
    [rainbow] Gökkuşağı
    [sunflower] Ayçiçeği
    [ball] Top
   *[smile] Gülücük
  }

## Around every screen

tab-play = Oyna
tab-new-game = Yeni oyun
tab-cards = Kartlar
tab-progress = İlerleme
who-playing = Oynayan:
who-unknown = Kim?
who-change = { $name } oynasın
language = Dil
language-of-browser = Tarayıcının dili
language-note = Çevirileri bir yapay zekâ modeli yazdı; ana dili bu olan hiç kimse denetlemedi.
try-again = Yeniden dene
reading-files = { $files } dosya okunuyor…
show-as-text = Metin olarak göster
download-the-file = Dosyayı indir
close-message = Bu mesajı kapat
ask-give-up = Bu oyun bırakılsın mı?
ask-give-up-named = { $name }, bu oyunu bırakıyor musun?
ask-give-up-study = Oynadığın çiftler yine de sayılır.
ask-give-up-yes = Evet, bırak
ask-give-up-no = Oyuna devam
ask-erase = Kalıcı olarak silinsin mi: { $thing }?
ask-erase-all = { $count } öğenin hepsi kalıcı olarak silinsin mi?
ask-erase-why = Bu geri alınamaz.
ask-erase-yes = Evet, sil
ask-erase-no = Kalsın
ask-voice = Çevrim içi sesler kullanılsın mı?
ask-voice-why = “{ $voice }” bu cihazda yok. Tarayıcın, okuduğu her kelimeyi internet üzerinden sesin üreticisine gönderir. Bir listenin sayfasından kapatana kadar, burada sesi olmayan her liste için böyle olur.
ask-voice-yes = Evet, kelimeleri gönder
ask-voice-no = Sessiz kalsın
ask-class = Bu başka bir sınıf mı?
ask-class-why = Bu öğrencilerin hiçbiri henüz “{ $title }” raporunda yok.
ask-class-new = Yeni rapor başlat
ask-class-add = O rapora ekle
ask-scan = Bunu kamerayla tara
ask-who-hands-in = Kim teslim ediyor?
ask-challenge = Birine meydan oku
ask-copy-text = Metin
ask-copy-how = Bu metni kopyala, sakla ya da gönder. Kartlar bölümüne yapıştırınca yeniden açılır.
ask-copy-yes = Kopyala

## What the page says of what was just done

bad-link = Bu bağlantı çalışmıyor: { $why }. İşte başka bir oyun.
link-needs-list = Bu bağlantı bir liste istiyor, ama henüz kendi kartların yok: Kartlar bölümünden ekle.
damaged-link = Bu bağlantı çalışmıyor: kartları kesik, bozuk ya da çok fazla. Yeniden iste. İşte başka bir oyun.
list-has-no-pair = O listede henüz çift yok. Bir çiftin ön ve arka yüzü olmalı.
cannot-start = O oyun başlayamıyor: { $why }.
list-gone = O oyunun listesi silinmiş ya da boş. İşte başka bir oyun.
no-review = İnceleme yok: { $why }.
files-left-out = { $names } dışarıda kaldı: { $why }.
bad-save = { $file }: { $why }.
bad-list = { $file } kullanılamıyor: { $why }.
bad-text = Bu metin kullanılamıyor: { $why }.
unknown-lines = { $file } ne geçmiş ne de yedek dosyası. Bir düzenleyiciyle kaydedildiyse dosyayı indirildiği hâliyle kullan.
one-picture-a-face = Bir yüze tek resim konur. Kalanlar listeye eklendi.
sounds-placed = Bu listenin kelimelerine { $sounds } ses eklendi.
sounds-placed-new = { $sounds } ses eklendi. Şu adlar listede yoktu, sona yeni çift olarak eklendi: { $names }.
microphone-not-offered = Bu tarayıcı burada mikrofon sunmuyor. Sayfayı dosya olarak ya da bir https adresinden aç veya bir ses dosyası seç.
microphone-refused = Mikrofona izin verilmedi. Tarayıcının bu sayfayla ilgili ayarlarından izin ver ya da bir ses dosyası seç.
microphone-missing = Mikrofon bulunamadı ya da başka bir program kullanıyor.
microphone-silent = Hiçbir şey duyulmadı. Mikrofona bak ve yeniden dene.
prompt-left-out = Birkaç resmin yanında duran “{ $text }” dışarıda kaldı.
own-media = { $media ->
    [pictures] { $pictures } resim
    [sounds] { $sounds } ses
   *[both] { $pictures } resim ve { $sounds } ses
  }
media-left-out = { own-media } dışarıda kaldı: dosyada yok, bu tarayıcının kullanamadığı bir türde ya da sayfaya sığmıyor.
no-cards-in-page = { $file }, bu sayfanın kartsız bir kopyası.
newer-backup = O yedeği bu sayfanın daha yeni bir sürümü yapmış. Orada aç.
too-much-for-link = Bu kartlar bir bağlantıya sığmıyor. Bir SCORM paketi ya da sayfanın kopyasını indir.
too-much-for-handout = Bu kartlar tek bir ödeve sığmıyor: sınır 2000 resim, 2000 ses ve toplam 35 MB. Daha küçük bir liste yap.
link-copied = Bağlantı kopyalandı. Şimdi bir mesaja yapıştır.
drop-undone = O dosyalar saklanmadı. Yeniden bırakabilirsin.
nothing-to-hand-in = Önce bir tur bitir. Sonra teslim edecek bir şeyin olur.
shared = Sonuçların seçtiğin uygulamada. Öğretmenine ulaştığından emin ol.
not-shared = Hiçbir şey teslim edilmedi.
results-saved = Şimdi “{ $file }” dosyasını öğretmenine ver. İndirilenler klasöründe.
only-backups = Bu sayfanın kendi kartları var. Dosya olarak yalnızca yedek alır.
not-kept = Bu oyun saklanamayacak kadar uzun.
joined = { $games } oyun eklendi.
joined-people = { $games } oyun eklendi. Oynayanlar: { $names }.
nothing-to-join = O oyunların hepsi zaten buradaydı.
finished-before = Bu oyun daha önce bitirildi ve bir kez sayılır.
game-waits = Bu başka bir oyun. Birlikte oynadığınız oyuna dönmek için onu başlatan kişiyi seç.
game-waits-named = Bu başka bir oyun. Birlikte oynadığınız oyuna dönmek için şu kişiyi seç: { $name }.
restored = { $people } kişi, { $lists } liste ve { $games } oyun geri yüklendi.
restored-reports = Yedekteki { $reports } sınıf raporu İlerleme bölümünde.
restored-deleted = Gerisi, Kartlar bölümünün altındaki çöp kutusunda.
restored-damaged = Yedek bozuk ya da kesik; { $parts } parçası okunamadı.
copied = Artık kendi kopyanı değiştiriyorsun: “{ $title }”.
lost-changes = Bu tarayıcının depolama alanı kapalı ya da doluydu; son değişikliklerinden bazıları kayboldu.
unread-storage = Bu sayfa, burada saklananların bir kısmını okuyamıyor. Onlara dokunulmadı.
in-a-frame = Dosya kaydedilmediyse bu sayfayı çevreleyen site indirmeyi engelliyordur. Sayfayı ayrı bir sekmede aç.
warning-unstored = Kaydedilmedi: bu tarayıcının depolama alanı kapalı ya da dolu. Oynamaya devam edebilirsin, ama sayfayı kapatmadan önce yedek indir.
warning-partly-read = Bu tarayıcının depolama alanı yanıt vermedi; burada ve indirilen dosyalarda listeler ve oyunlar eksik olabilir. Sayfayı yenile.
warning-unsent = Okulunun sitesi sonuçlarını almadı. Bu cihazda duruyorlar: yeniden dene ya da Teslim et düğmesine bas.
warning-missing-media = “{ $title }” listesindeki { own-media } kaydedilemedi. Aynı dosyaları yeniden ekle ya da o çiftleri çıkar.

## Reasons

why-too-large = çok büyük
why-no-file = okunabilen bir dosya değil. Klasörse içindeki dosyaları bırak
why-picture = bu tarayıcı böyle bir resmi okuyamıyor
why-heic = bu tarayıcı HEIC fotoğraflarını okuyamıyor. JPEG olarak dışa aktar
why-video = kartta video gösterilemez
why-sound = bozuk ya da bu tarayıcının çalamadığı bir ses türü
why-long-sound = kart için çok uzun: sınır 45 saniye ya da 2 MB MP3
why-zip = bozuk ya da başka birinin içinde bir .zip. Yeniden indir ya da açıp dosyalarını bırak
why-locked = parola istiyor. Önce .zip dosyasını aç, sonra içindekileri bırak
why-too-many-files = .zip içinde çok fazla dosya var; bu ve sonrakiler okunmadı
why-crashed = bozuk ya da çok büyük: kendi programında açıp yeniden kaydet
why-no-reader = sayfanın bu kopyası eksik: yenile ya da yeniden indir
why-handout = bu, oyunun kendisi; içinde sonuç yok. Sonuçlar Teslim et düğmesinden gelir
why-backup = bu, bütün bir cihazın yedeği. Sonuçlar Teslim et düğmesinden gelir
why-empty = boş
why-no-results = içinde sonuç yok ya da bozuk

## Deleted things

thing-person = { $name }, oyunlarıyla birlikte
thing-unnamed-person = adsız bir kişi, oyunlarıyla birlikte
thing-list = “{ $title }” listesi
thing-empty-pair = boş bir çift
thing-pair = “{ $title }” listesindeki “{ $pair }” çifti
thing-picture = “{ $title }” listesindeki “{ $name }” resmi
thing-sound = “{ $title }” listesindeki “{ $name }” sesi
thing-round = bitmemiş bir { $rows } × { $columns } oyun
thing-report = “{ $title }” raporu
thing-join = { $games } oyun ({ $names })
thing-gone = artık olmayan bir şey
deleted = Silindi: { $thing }.
removed = Çıkarıldı: { $thing }.
brought-back = Geri getirildi: { $thing }.
bin = Çöp kutusu
bin-counted = Çöp kutusu ({ $count })
bin-empty = Burada bir şey yok. Sildiklerin, kalıcı olarak silene kadar burada bekler.
bin-about = Bunlar, kalıcı olarak silene kadar burada bekler.
bin-erase-all = Hepsini kalıcı sil
bin-restore = Geri getir
bin-restore-thing = Geri getir: { $thing }
bin-erase = Kalıcı sil
bin-erase-thing = Kalıcı sil: { $thing }
keep = Güvende tut
keep-about = Kişiler, listeler ve oyunlar bu tarayıcıda kalır. Yedek, hepsini içeren tek bir dosyadır; saklayabilir ya da başka bir cihaza götürebilirsin.
keep-restore = Yedeği geri yükle

## The board

caption-preview = İyi bak!
caption-find = Çiftleri bul
caption-second = Eşi nerede?
caption-match = Eşleşti!
caption-miss = Eşleşmedi
caption-turn = Sıra: { $name }
caption-again = Eşleşti! Yine { $name }
aside-pair = Bu kart bir çift yapar.
aside-mate = İşte eşi.
aside-unseen = Kimsenin görmediği bir kartı dene.
aside-show-no-more = Görülmüş bir kart aç, bilgi verme.
aside-pass-to-end = Pas geç, oyun böyle bitsin.
aside-pass = Pas geç: yeni bir kart çok bilgi verir.
aside-found = O çift bulundu. Başka bir kart seç.
aside-same-card = Şimdi başka bir kart seç.
aside-wait = Bekle, { $name } oynuyor.
aside-passed = { $name } pas geçti.
aside-no-pass = Pas için eşleşmeyen, görülmüş iki kart gerekir.
aside-listened = Aradığın buysa bir daha seç.
heard-new-game = Yeni bir oyun.
heard-keys = Tahtada ok tuşları karttan karta gider, Enter ya da Boşluk kartı açar.
heard-timed-preview = Bütün kartlar kısa bir süre açık.
heard-preview = Bakman için bütün kartlar açık. Kapatmak için Hazırım düğmesini seç.
heard-open = Bütün kartlar açık kalır.
heard-game = Hafıza oyunu. { $rules }
heard-study = Çalışma. { $rules }
the-board = Tahta
card-label = Sütun { $column }, satır { $row }: { $state ->
    [down] kapalı
    [seen] kapalı, görüldü
   *[up] { $card }
  }{ $numbered ->
    [yes] , numara { $number }
   *[no] {""}
  }
card-seen = görüldü
a-sound = bir ses
hear-it = Dinle
wait-title = Bir dakika
wait-text = Oyunların okunuyor.
occasion-practice = Alıştırma: rekor sayılmaz
occasion-earlier = Önceki bir günün oyunu
occasion-rival = Geçilecek: { $name }, { $result }
occasion-challenge = Geçilecek: { $result }
to-win = Kazanma şansı:
to-win-at-least = Kazanma şansı, en az:
to-win-pair = Çift
to-win-unseen = Yeni kart
to-win-seen = Görülen kart
seat-found = { $found } / { $pairs } çift
seat-helped = yardım alıyor
unmute = Sesi aç
mute = Sesi kapat
full-screen = Tam ekran
leave-full-screen = Tam ekrandan çık
play-ready = Hazırım
play-go-on = Devam
play-hint = İpucu
play-pass = Pas
play-stop = Dur
play-give-up = Bırak
play-stop-practice = Alıştırmayı bitir
play-challenge = Meydan oku
review = İncele

## The end of a game

end-record = Yeni rekor!
end-your-stars = { $stars } yıldız kazandın.
end-stars = { $name } { $stars } yıldız kazandı.
end-to-beat = Geçilecek sonuç: { $result }.
end-tie = Berabere!
end-you-beat = { $name } ile yarışı kazandın!
end-you-win = Kazandın!
end-rival-wins = { $name } kazandı!
end-friend-wins = Arkadaşın kazandı!
end-friend = Arkadaşın
end-no-result = Sonuç yok
end-hinted = İpucu almazsan üç olabilir.
end-nothing-forgotten = Hiçbir şeyi unutmadın!
end-three-stars = Ne hafıza ama!
end-two-stars = İyi hatırladın!
end-one-star = Daha çok yıldız için daha çok kart hatırla.
end-back-to-review = İncelemeye dön
end-again = Yine oyna
end-bigger = { $rows } × { $columns } dene
stars-earned = 3 yıldızdan { $earned } tanesi
stars-about = Kartların yerini hatırlamak bir oyunda en çok üç yıldız getirir. Şanssızlık yıldız götürmez.
challenge-about = Arkadaşın aynı kartları aynı yerlerde alır, sonra iki sonucu da görür.
challenge-too-much = Bu kartlar bir bağlantıya sığmıyor. Sayfanın kopyasını gönder.
challenge-not-hosted = Bu sayfa cihazındaki bir dosya, bağlantısı yalnızca burada açılır. Uzaktaki birine sayfanın kopyasını gönder.
challenge-link = Bağlantı
challenge-copy = Bağlantıyı kopyala
challenge-download = Kopyasını indir

## The review

look-practise = Buradan oyna
look-next-slip = Sonraki hata
look-done = Bitti
look-takes-back = Buradan oynamak bu kartı geri alır.
look-before-first = İlk karttan önce.
look-turn = Hamle { $turn }.
look-turn-at = Hamle { $turn }, { $place }.
look-better-at = Daha iyi kart: { $place }.
look-seen = Daha önce görüldü
look-the-slip = Hata
look-better = Daha iyi bir kart
look-flip = Açılan kart
look-previous = Önceki kart
look-next = Sonraki kart
look-turns = Beklenen toplam hamle
look-chance = { $name } için kazanma şansı
look-before = Önce
look-slip = Hata
look-bots-slip = Robotun hatası
look-luck = Şans
look-after = Sonra
look-none = yok
look-whole = Oyunun tamamı
look-tests = Geçilen hafıza sınavları: { $passed } / { $tests }.
look-tests-named = { $name } için geçilen hafıza sınavları: { $passed } / { $tests }.
look-tests-about = Yıldızlar için her hafıza hatası, geçilemeyen bir sınavdır. İpucuyla bulunan çift ve son çift sınav sayılmaz.
look-chart-turns = Beklenen toplam hamle: ne kadar azsa o kadar iyi. Kalın kırmızı yerler hata, gerisi şans.
look-chart-chance = Kazanma şansı. Kalın kırmızı yerler hata.
look-chart-pairs = Bulunan çiftler. Noktalar hataları gösterir.

## How to win

win-about = Açtığın her kart rakibine de yarar. İki oyuncu da iyi hatırlıyorsa, doğru zamanda daha az gösteren kazanır.
win-count = Saklı çiftleri say
win-count-how = İki kartını da kimse görmediyse o çift saklıdır. Her hamleden önce, kalan çiftlerden bildiğin kartları çıkar.
win-count-example = 7 çift kaldıysa ve 3 kart biliyorsan 4 çift saklıdır. Bu bir çift sayı.
win-take = Bildiğin her çifti al
win-take-why = Bu, hamlenin ortasında bile öteki kurallardan önce gelir.
win-even = Sayı çift mi? Bir yeni kart, sonra görülmüş bir kart
win-even-why = İkinci bir yeni kart senden çok rakibine yarar. İlk hamlede görülmüş kart yoktur, o yüzden iki yeni kart aç.
win-odd = Sayı tek mi? İki yeni kart
win-odd-why = Herkes gibi oyna.
win-one = Yalnızca bir mi? Geride değilsen pas geç
win-one-why = Şimdi yeni kart açan, kalanların hepsini büyük olasılıkla kaptırır. İkiniz de hep pas geçerseniz oyun bu skorla biter. Gerideysen riski göze al.
win-card-new = yeni
win-card-seen = eski
win-card-pair = çift
win-proof = Ne kadar işe yarar
win-proof-figures = 4 × 4 tahtada kusursuz robota karşı, hiçbir şey unutmayan ve yalnızca çiftleri alan bir oyuncu 100 oyunda 38 puan toplar. Dört kuralla bu 50 olur; daha fazlasını kimse bekleyemez.
win-proof-method = Galibiyet bir puan, beraberlik yarım puandır. Sayılar, her çiftin bir hamle daha kazandırdığı 100.000 benzetim oyunundan geliyor. Kartları unutuyorsan önce ona çalış.
win-play = Kusursuz robotla oyna

## New game

new-faces = Kartlarda ne olsun
theme-numbers = Sayılar
theme-letters = Harfler
theme-animals = Hayvanlar
theme-food = Yiyecekler
theme-vehicles = Taşıtlar
theme-sea = Deniz
theme-shapes = Şekiller
theme-toys = Oyuncaklar
theme-garden = Bahçe
new-aloud = Her kartı sesli söyle
new-aloud-off = Sessiz
new-aloud-on = Sesli
new-purpose = Ne için
new-size = Kaç tane
new-size-all = { $rows } × { $columns }, hepsi: { $pairs }
new-rules = Kurallar
new-sight = Kartlar
new-hidden = Kapalı
new-preview = Önce bir bakış
new-open = Hep açık
new-after-match = Eşleşince
new-go-again = Yine oyna
new-next-player = Sıradaki oyuncu
new-delay = Eşleşmeyenler açık kalsın
new-moment = Bir an
new-four-seconds = 4 saniye
new-until-asked = Ben devam edene kadar
new-backs = Kartı sesli istemek için
new-plain = Numarasız
new-numbered = Numaralı
new-left = Yarım kalan oyunlar
new-left-game = { $rows } × { $columns }: { $score }
new-left-list = { $title }, { $rows } × { $columns }: { $score }
new-resume = Devam et
new-delete = Sil
new-download = Bu oyunu indir
new-open-save = Kayıtlı oyun aç
seats = Oyuncular
seats-learner = Kim çalışıyor
seats-other-learner = Başkası için sayfanın üstündeki resme dokun.
seats-add-person = + Kişi
seats-add-bot = + Robot
seats-player = Oyuncu { $number }
seats-name = { $number }. oyuncunun adı
seats-remove = { $number }. oyuncuyu çıkar
seats-colour = { $number }. oyuncunun rengi
seats-help = Yardım eli
seats-help-for = { $number }. oyuncu için yardım eli
seats-help-about = Yardım eliyle, çiftin öteki kartı daha önce görüldüyse kıpırdar. Bu, ipucu sayılır.
seats-someone-new = Yeni biri
seats-even-bot = Robot: sana denk
seats-recall-bot = Robot: ayarlanabilir
seats-level-bot = Robot: { $level }
seats-recall = Hafıza { $recall }

## People

people = Kim oynuyor?
people-edit = Düzenle
people-edit-named = Düzenle: { $name }
people-add = Kişi ekle
people-games-stay = Şimdiye kadar oynadığın oyunlar sende kalır.
people-back = Oyuna dön
people-everyone = Herkes
people-looks = Ad ve resim
people-picture = Resim
people-delete = Bu kişiyi sil
people-start = Oynamaya başla
people-play-as = { $name } olarak oyna

## Study

meet-count = Yeni çift { $number } / { $all }
meet-heard = Yeni çift { $number } / { $all }: { $front } ile { $back } eşleşir.
meet-hear-again = Yine dinle
meet-hear = Sesi dinle
meet-next = İleri
meet-back = Geri
meet-skip = Atla
meet-skip-why = Bunları zaten biliyorum
study-correction = Bu ikisi birbirinin eşi
study-day-done = Bugünlük bitti!
study-more = Daha yapacak şey var
study-all-right = Hepsi doğru!
study-round-done = Tur bitti
study-round-stopped = Tur durduruldu
study-known = { $pairs } öğrenildi
study-learning = { $pairs } öğreniliyor
study-new = { $pairs } yeni
study-missed = Hatalılar
study-keep-going = Devam et
study-next-round = Sonraki tur
words-game = Oyun
words-about = Bir çifti az önce görmeden bulursan onu öğrenmişsindir. Uzun süre bakmazsan unutulur.
words-hardest = En zorları
words-missed = { $rounds } turun { $missed } tanesinde hatalı
words-learning = Öğreniliyor ({ $pairs })
words-known = Öğrenildi ({ $pairs })
words-new = Yeni ({ $pairs })
words-cut = Bunlar ilk { $count } tanesi.
words-new-a-day = Günlük yeni çift

## Voices

silence-no-language = Kelimeleri duymak için listenin her yüzünün dilini seç.
silence-no-voice = { $language } seslendirilmiyor: bu cihazda onun için ses yok.
silence-neither = Bu cihazda { $language } ve { $other } için ses yok, bu yüzden seslendirilmiyorlar.
silence-online = { $language } seslendirilmiyor: bu cihazda onun için yalnızca çevrim içi ses var.
silence-failed = { $language } seslendirilmiyor: sesi çalışmadı.
voice-use = Kullan…
voice-online = Bu kelimeleri çevrim içi bir ses okuyor.
voice-stop = Kullanmayı bırak
by-ear = Dinleyerek oyna
by-ear-off = Kapalı
by-ear-fronts = Ön yüzleri dinle
by-ear-backs = Arka yüzleri dinle
by-ear-about = O kartlar bulunana ya da çalışmada bir hata düzeltilene kadar kelime göstermez. Duyulamayan kartın kelimeleri kalır.

## Lists

shelf = Listelerin
shelf-new = Yeni liste
shelf-paste = Bir liste yaz ya da yapıştır, her satıra bir çift
shelf-example =
    köpek - dog
    kedi - cat
shelf-file = Dosya seç
shelf-pictures = Resim seç
shelf-empty = Boş liste başlat
shelf-drop = Ya da bu sayfaya bırak: Excel, Word, CSV, Anki, Quizlet, Markdown, resim ya da ses. Cihazında okunurlar, hiçbir yere yüklenmezler.
shelf-add = Bunları ekle
shelf-make = Listeyi oluştur
shelf-languages = { $front } – { $back }
shelf-done = bugünlük bitti
shelf-left = bugün { $pairs }
shelf-guest = Sana verildi
shelf-part = { $title } ({ $pairs } çift)
edit-guest = Bu liste bir bağlantıyla ya da ödevle geldi. Değiştirirsen kendi kopyan oluşur.
edit-play = Bunlarla oyna
edit-delete = Bu listeyi sil
edit-title = Bir başlık ver
edit-no-language = Seçilmedi
edit-fronts-in = Ön yüzlerin dili
edit-backs-in = Arka yüzlerin dili
edit-match = Her resmin eşi
edit-same-picture = Aynı resim
edit-file-name = Dosyasının adı
edit-case = Yalnızca büyük harfleri farklı olan kelimeler
edit-case-same = Aynı
edit-case-different = Farklı
edit-find = Kelime bul
edit-add = Bu listeye ekle
edit-paste = Başka çiftler yaz ya da yapıştır
edit-add-file = Dosya ekle
edit-add-pictures = Resim ekle
edit-drop = Buraya bırakılan dosya bu listeye katılır; bir yüze bırakılan resim ya da ses oraya gider. kedi.mp3 gibi sesler kelimelerini kendileri bulur.
rows = Çiftler
rows-shared = Bu yüzlerden biri { $number }. çiftte de var, bu yüzden bu çift yalnızca çalışmada kullanılır.
rows-incomplete = Oynanması için ön ve arka yüzü olmalı.
rows-more = Daha çok göster ({ $count } kaldı)
rows-add = Çift ekle
rows-none-found = Hiçbir çiftte o kelime yok.
rows-note-for = { $number }. çift için not
rows-note = { $number }. çiftin notu
rows-note-example = Okunuş ya da örnek
rows-sounds = { $number }. çiftin sesleri
rows-remove = { $number }. çifti çıkar
rows-words = İstersen kelime
rows-front = Ön yüz
rows-back = Arka yüz
rows-face = { $number }. çiftin { $side ->
    [front] ön
   *[back] arka
  } yüzü
rows-add-picture = Resim ekle
rows-picture-for = { rows-face } için resim
rows-remove-picture = { $name } resmini kaldır
rows-remove-picture-from = { $name } resmini kaldır: { rows-face }
rows-play-sound = Sesi çal: { rows-face }
rows-remove-sound = Sesi kaldır: { rows-face }
rows-speak = { rows-face }: şimdi konuş
rows-wait = { rows-face }: mikrofon bekleniyor
rows-record = Ses kaydet
rows-stop = Durdur
rows-listen = Dinle
rows-sound-file = Ses dosyası
read-file = { $file } dosyasından { $pairs } çift çıktı.
read-text = Metinden { $pairs } çift çıktı.
read-shared-face = { $line }. satırdaki bir yüz { $earlier }. satırda da var.
read-close = Bu notları kapat
read-sheet = Sayfa
read-more = { $notes } not daha
read-another-way = Başka türlü oku
read-first-row = İlk satır
read-guess = Tahmin et
read-header = Başlık
read-pair = Çift
read-columns = Sütunlar
read-separator = Ayırıcı
read-separator-example = = ya da tab
read-encoding = Kodlama
read-guess-again = Yeniden tahmin et

## Handing out

out = Dağıt: { $title }
out-no-pair = Bu listede henüz çift yok. Bir çiftin ön ve arka yüzü olmalı.
out-opens-as = Nasıl açılsın
out-pairs = Bir oyundaki çift sayısı
out-language = Sayfanın dili
out-own-language = Her öğrencinin kendi dili
out-game-about = Kartlar kapalı durur. Kimin oynadığını görürsün, ama hangi kelimeleri bildiğini göremezsin.
out-nothing-new = Günlük yeni çift yoksa, bu listeyi ilk kez alan öğrenciye yapacak bir şey kalmaz.
out-study-about = Öğrenciler kelimeleri önce tanır, sonra eşleştirir. Bir kelime başka bir gün bulununca öğrenilmiş sayılır, o yüzden en az iki gün ver.
out-preview = Öğrenci gibi önizle
out-any-device = iPad dâhil her cihaz için.
out-platform = Okulunun platformunda
out-platform-game = .zip dosyasını Moodle, Canvas ya da benzerine SCORM etkinliği olarak ekle. Bütün çiftleri kimin oynadığını kendisi bildirir.
out-platform-study = .zip dosyasını Moodle, Canvas ya da benzerine SCORM etkinliği olarak ekle. Bütün çiftleri kimin oynadığını ve her öğrencinin ne kadar bildiğini kendisi bildirir.
out-scorm = SCORM paketi indir
out-link = Bağlantı ya da QR kodla
out-link-how = Öğrenciler Teslim et düğmesine basar ve sana bir dosya gönderir.
out-link-make = Bağlantı oluştur
out-link-not-here = Buradan olmaz.
out-link-no-address = Bu sayfanın web adresi yok, bağlantısı başka kimsede açılmaz. Okulunun web sitesine bakan kişi onu oraya koyabilir.
out-link-field = Mesaja yapıştırılacak bağlantı
out-code = QR kod olarak bağlantı
out-code-large = Kodu büyük göster
out-code-too-long = Bu bağlantı QR kod için çok uzun.
out-file = Dosya olarak
out-file-for = Yalnızca bilgisayarlar için.
out-file-how = iPad’de, telefonda ya da bir platformun önizlemesinde çalışmayabilir. Öğrenciler Teslim et düğmesine basar ve sana bir dosya gönderir.
out-file-download = Sayfanın kopyasını indir
out-paper = Kâğıt üzerinde
out-paper-for = Masada oynamak için.
out-paper-how = Kesilecek kartlar, istersen arkası desenli.
out-paper-print = Kartları yazdır
paper = Kesilecek kartlar
paper-backs = Kartların arkası
paper-blank = Boş
paper-pattern = Desenli
paper-both-sides = Uzun kenardan çevirerek iki yüze de yazdır. Desen, kelimelerin arkadan görünmesini önler.
paper-parts = Bu liste parça parça yazdırılır
paper-part = Çiftler: { $first } – { $last }
paper-cut = Çok uzun olduğu için … ile kesilen metin ({ $cards } kart): { $names }.
paper-shared = Başka bir çiftte de olan, bu yüzden birden çok doğru eşi bulunan yüz ({ $pairs } çift): { $names }.
paper-sounds = Kâğıtta yalnızca adı görünen ses ({ $pairs } çift): { $names }.

## The pupil's view

hand-in = Teslim et
pupil-not-you = Sen değil misin?
pupil-best = En iyi: { $score }
pupil-not-now = Şimdi değil
task-sent = Sonuçların öğretmeninde.
task-tomorrow = Yarın oyna: { $pairs } yeni çift kaldı.
task-again = Yine oyna: { $pairs } yeni çift kaldı.
task-file-ready = Dosyan hazır. Öğretmenine ulaştır.
task-hand-in = Şimdi Teslim et düğmesine bas.
task-study-hand-in = Bugünün çiftlerini eşleştir, sonra teslim et.
task-game-hand-in = Bütün çiftleri bul, sonra teslim et.
task-study = Bugünün çalışması bitene kadar eşleştir.
task-game = Bütün çiftleri bul.
preview = Önizleme
preview-about = Öğrenci bunu görür. Burada hiçbir şey saklanmaz.
preview-end = Önizlemeyi bitir

## Progress

progress-none = Henüz oyun yok. Bir tane bitir, rekorların burada görünsün.
progress-recall = Hafıza: 100 üzerinden { $recall }
progress-words = Kelimeler
progress-words-of = Kelimelerim: { $title }
progress-study = Çalış: { $title }
progress-history = Geçmişin
progress-history-about = Oyunlarını içeren tek bir dosya; başka bir cihaz ya da program için.
progress-download = Geçmişimi indir
progress-added = Eklenen oyunlar
progress-remove = Çıkar
progress-remove-thing = Çıkar: { $thing }
progress-class = Sınıf için
progress-class-about = Sınıf raporu için öğrencilerin teslim ettiği dosyaları ya da onları içeren bir .zip dosyasını bu sayfaya bırak.
progress-open-histories = Geçmişleri aç
progress-another-class = Başka bir sınıf başlat
progress-open = Aç
progress-open-report = Aç: { $title }
hardest = En zor çiftler
hardest-table = En zor çiftler
hardest-pair = Çift
hardest-missed = Hata
hardest-confused = Karıştırılan

## A class's report

report-being-read = Bir dakika: oyunlar okunuyor.
report-add-files = Başka dosya ekle
report-add-to-own = Bu oyunları benimkilere ekle
report-delete = Bu raporu sil
report-drop = Öğrencilerin dosyalarını ya da onları içeren bir .zip dosyasını buraya bırak.
report-files = Dosyalar
report-read-in-full = { $files } dosya eksiksiz okundu
report-undo-drop = Bu dosyaları geri çıkar
receipt-left-out = Dışarıda kaldı: { $why }.
receipt-no-round = İçinde hiç tur yok.
receipt-nothing-new = Yeni bir şey yok: { $rounds } tur zaten rapordaydı ({ $names }).
receipt-added = { $rounds } tur eklendi ({ $names }).
receipt-had-more = Raporda { $count } tane daha vardı.
receipt-bots = robotlar
receipt-renamed = Başka bir dosyada bu öğrencinin adı { $name }. İki ayrı kişiyseler, ortak bir cihazda tek kişi olarak oynamışlar.
receipt-also-from = Aynı turları { $name } adlı öğrenci de teslim etti.
receipt-row-left-out = Bu öğrencinin satırını bu raporun dışında bıraktın.
receipt-other-class = Bu öğrencinin önceki dosyaları “{ $title }” raporunda.
report-who = Kimler oynadı
report-list = Liste
report-all-cards = Bütün kartlar
report-days = Günler
report-this-week = Bu hafta
report-last-week = Geçen hafta
report-two-weeks = Geçen hafta ve bu hafta
report-all-days = Bütün günler
report-other-days = Başka günler
report-from = Başlangıç
report-to = Bitiş
report-summary = { $of_list ->
    [yes] { $title }
   *[no] Bütün kartlar
  }{ $span ->
    [between] , { $since } ile { $until } arası
    [since] , { $since } ve sonrası
    [until] , { $until } ve öncesi
   *[all] {""}
  }: { $pupils } öğrenciden { $played } tanesi oynadı.
report-known-about = Yeni bir kelime, öğrenci onu başka bir gün bulunca öğrenilmiş sayılır; tanışmayı atlarsa hemen sayılır. Haftalarca bakılmazsa unutulur.
report-games-about = Bu turlar kapalı kartlarla oynanan oyunlardı; öğrencinin hangi kelimeleri bildiğini göstermezler.
report-off-the-shelf = Bu liste Kartlar bölümünde yok. Bu yüzden yalnızca oynanmış çiftler görünür, eski ve yeni yazımlar da ayrı durur.
report-other-rounds = Turları başka günlerden.
report-show-last-week = Geçen haftayı göster
report-show-all = Bütün günleri göster
report-nothing = Teslim etmeyenler:
report-nothing-these-days = Bu günler için teslim etmeyenler:
report-only-given-up = Yalnızca bırakılmış turları olanlar:
report-pupils = Öğrenciler
report-last-played = Son oyun
report-rounds = Tur
report-given-up = Bırakılan
report-known = Öğrenilen
report-met = Görülen
report-known-of-met = Görülenlerden öğrenilen
report-plus-given-up = +{ $rounds } bırakılan
report-never = hiç
report-same-name = İki dosyadaki aynı ad
report-one-pupil = Tek öğrenci
report-two-pupils = İki öğrenci
report-rows = İki satırı birleştir, adını değiştir ya da dışarıda bırak
report-rows-about = İki cihazda oynayan öğrencinin iki satırı olur.
report-choose-row = Bir satır seç
report-this-row = Bu satır
report-call-it = Yeni adı
report-same-as = Şununla aynı öğrenci
report-join = Birleştir
report-leave-out = Bu satırı dışarıda bırak
report-is-left-out = { $name } dışarıda bırakıldı.
report-is-joined = { $name }, { $other } ile birleştirildi.
report-is-joined-elsewhere = { $name } başka bir satırla birleştirildi.
report-undo = Geri al: { $what }
grid = Kim neyi biliyor: { $title }
grid-table = Öğrenciler ve çiftler, tablo { $number }
grid-cut = Bunlar { $pairs } çiftin ilk { $shown } tanesi. Hepsi CSV dosyasında.
grid-cell = { $name }: { $state }
grid-known = öğrenildi
grid-learning = öğreniliyor
grid-missed = geçen sefer hatalı
grid-new = henüz görülmedi
