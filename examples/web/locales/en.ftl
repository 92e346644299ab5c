### The page's sentences. They are read after the library's file of the same name, and may use its own- messages.
### docs/languages.md tells how to translate them.

own-files = { $files ->
    [one] { $files } file
   *[other] { $files } files
  }
own-stars = { $stars ->
    [one] { $stars } star
   *[other] { $stars } stars
  }
own-pictures = { $pictures ->
    [one] { $pictures } picture
   *[other] { $pictures } pictures
  }
own-sounds = { $sounds ->
    [one] { $sounds } sound
   *[other] { $sounds } sounds
  }
own-media = { $media ->
    [pictures] { own-pictures }
    [sounds] { own-sounds }
   *[both] { own-pictures } and { own-sounds }
  }

## When the game cannot run

no-scripts-title = This game cannot run here
no-scripts-why = You are looking at it in a preview, or in a browser that has JavaScript turned off.
no-scripts-computer = On a computer, download this file, and open it from your downloads.
no-scripts-phone = On an iPad or a phone, a file like this may not run at all. Ask your teacher for a link to the game, or to put it on your school's site as a SCORM package.
start-failed = The game could not start. It needs Chrome 115, Firefox 121 or Safari 16.4, and the whole of this file.
crashed = Something went wrong. Your game is kept: reload the page to go on.

## Labels that several screens have

brand = Memory
count-pairs = { own-pairs }
count-turns = { own-turns }
count-hints = { own-hints }
count-stars = { own-stars }
count-wins = { $wins ->
    [one] { $wins } win
   *[other] { $wins } wins
  }
part-of = { $part } of { $all }
size = { $rows } × { $columns }
# The last item of a list of names.
and-more = { $count } more
close = Close
cancel = Cancel
undo = Undo
start = Start
print = Print
you = You
name = Name
your-name = Your name
your-name-optional = Your name, if you like
no-name-yet = No name yet
title = Title
colour = Colour
not-saved = Not saved
all-lists = All lists
the-list = The list
the-result = The result
study = Study
a-game = A game
study-them = Study them
see-my-words = See my words
hand-them-out = Hand them out
download-csv = Download as CSV
download-backup = Download a backup
how-to-win = How to win
daily-deal = Today's deal
games-being-read = One moment: your games are being read.
note-heard = Note: { $note }
# What things are called until someone names them.
untitled-list = Untitled list
untitled-report = Class report
untitled-report-numbered = Class report { $number }
untitled-pictures = Pictures
untitled-sounds = Sounds
untitled-cards = My cards
untitled-text = Pasted text
untitled-copy = { $title } (my copy)
unnamed-file = No name
# A team that has only a colour is called by it.
colour-name = { $colour ->
    [orange] Orange
    [teal] Teal
    [pink] Pink
    [blue] Blue
    [green] Green
    [purple] Purple
    [brown] Brown
    [red] Red
    [yellow] Yellow
   *[indigo] Indigo
  }
avatar-name = { $avatar ->
    [sunglasses] Sunglasses
    [cowboy] Cowboy hat
    [party] Party
    [glasses] Glasses
    [halo] Halo
    [stars] Star eyes
    [yum] Yum
    [wizard] Wizard
    [fairy] Fairy
    [ghost] Ghost
    [alien] Alien
    [rocket] Rocket
    [rainbow] Rainbow
    [sunflower] Sunflower
    [ball] Ball
   *[smile] Smile
  }

## Around every screen. On a phone, a tab has room for about 10 letters.

tab-play = Play
tab-new-game = New game
tab-cards = Cards
tab-progress = Progress
# For a screen reader, before the name of whoever is playing.
who-playing = Playing:
who-unknown = Who?
who-change = Change to { $name }
language = Language
language-of-browser = As the browser
language-note = The translations are model-translated: an AI wrote them, and no native speaker has checked them.
try-again = Try again
reading-files = Reading { own-files }…
show-as-text = Show it as text
download-the-file = Download the file
close-message = Close this message
ask-give-up = Give up this game?
ask-give-up-named = { $name }, give up this game?
ask-give-up-study = The pairs that you have played still count.
ask-give-up-yes = Yes, give up
ask-give-up-no = Keep playing
ask-erase = Erase for good: { $thing }?
ask-erase-all = Erase all { $count } things for good?
ask-erase-why = This cannot be undone.
ask-erase-yes = Yes, erase
ask-erase-no = Keep
ask-voice = Use online voices?
ask-voice-why = "{ $voice }" is not on this device. Your browser sends each word that it speaks over the internet, to the maker of the voice. That holds for every list with no voice here, until you stop it on a list's page.
ask-voice-yes = Yes, send the words
ask-voice-no = Stay silent
ask-class = Is this another class?
ask-class-why = None of these pupils is in "{ $title }" yet.
ask-class-new = Start a new report
ask-class-add = Add them to it
ask-scan = Scan this with the camera
ask-who-hands-in = Who is handing in?
ask-challenge = Challenge someone
ask-copy-text = The text
ask-copy-how = Copy this text, and keep it or send it. Pasting it under Cards opens it again.
ask-copy-yes = Copy

## What the page says of what was just done. A $why is one of the reasons, and $names a list.

bad-link = This link does not work: { $why }. Here is another game.
link-needs-list = This link needs a list, and there are no cards of your own yet: add some under Cards.
damaged-link = This link does not work: its cards are cut short, damaged or too many. Ask for it again. Here is another game.
list-has-no-pair = That list has no pair yet. A pair needs a front and a back.
cannot-start = That game cannot start: { $why }.
list-gone = The list of that game is deleted or empty, so here is another game.
no-review = No review: { $why }.
files-left-out = Left out { $names }: { $why }.
bad-save = { $file }: { $why }.
bad-list = { $file } cannot be used: { $why }.
bad-text = The text cannot be used: { $why }.
unknown-lines = { $file } is no history and no backup. If an editor has saved it, use the file as it was downloaded.
one-picture-a-face = A face takes one picture. The rest were added to the list.
sounds-placed = Added { own-sounds } to the words of this list.
sounds-placed-new = Added { own-sounds }. These names were not in the list, and are new pairs at its end: { $names }.
microphone-not-offered = This browser offers no microphone here. Open the page as a file or at an https address, or choose a sound file.
microphone-refused = The microphone was not allowed. Allow it in the browser's settings for this page, or choose a sound file.
microphone-missing = No microphone was found, or another program is using it.
microphone-silent = Nothing was heard. Check the microphone, and try again.
prompt-left-out = Left out "{ $text }", which stands beside several pictures.
media-left-out = Left out { own-media }: missing from the file, of a kind that this browser cannot use, or more than the page can hold.
no-cards-in-page = { $file } is a copy of this page with no cards in it.
newer-backup = A newer version of this page made that backup. Open it there.
too-much-for-link = These cards are too much for a link. Download a SCORM package or a copy of the page instead.
too-much-for-handout = These cards are too much for one handout, which holds 2,000 pictures and 2,000 sounds, and 35 MB in all. Make a smaller list.
link-copied = The link is copied. Now paste it into a message.
drop-undone = Those files were not kept. You can drop them again.
nothing-to-hand-in = Finish a round first. Then there is something to hand in.
shared = Your results are in the app that you chose. See that they reach your teacher.
not-shared = Nothing was handed in.
results-saved = Now give your teacher the file "{ $file }". It is in your downloads.
only-backups = This page has its own cards. The only file that it takes is a backup.
not-kept = This game is too long to be kept.
joined = Added { own-games }.
joined-people = Added { own-games }, played by { $names }.
nothing-to-join = All of those games were here already.
finished-before = This game has been finished, and counts once.
game-waits = This is another game. To go on with the one you share, change back to who began it.
game-waits-named = This is another game. To go on with the one you share, change back to { $name }.
restored = Restored { $people ->
    [one] { $people } person
   *[other] { $people } people
  }, { $lists ->
    [one] { $lists } list
   *[other] { $lists } lists
  } and { own-games }.
restored-reports = Progress has { $reports ->
    [one] { $reports } class report
   *[other] { $reports } class reports
  } from it.
restored-deleted = More is under Deleted things, at the foot of Cards.
restored-damaged = The backup is damaged or cut short, and { $parts ->
    [one] { $parts } part
   *[other] { $parts } parts
  } could not be read.
copied = You are now changing your own copy, "{ $title }".
lost-changes = This browser's storage was refused or full, so some of your latest changes are gone.
unread-storage = Some of what is stored here cannot be read by this page. It is left as it is.
in-a-frame = If no file was saved, the site around this page forbids downloads. Open the page in a tab of its own.
warning-unstored = Not saved: this browser's storage is refused or full. You can play on, but download a backup before you close the page.
warning-partly-read = This browser's storage did not answer, so lists and games may be missing here and from downloads. Reload the page.
warning-unsent = Your school's site has not taken your results. They are kept on this device: try again, or press Hand in.
warning-missing-media = { own-media } of "{ $title }" could not be saved. Add the same files again, or remove those pairs.

## Reasons. Each stands after a colon, and has no full stop. "It" is a file.

why-too-large = too large
why-no-file = not a file that can be read. Of a folder, drop the files
why-picture = this browser cannot read such a picture
why-heic = this browser cannot read HEIC photos. Export them as JPEG
why-video = a card cannot show a video
why-sound = damaged, or a kind of sound that this browser cannot play
why-long-sound = too long for a card, which takes 45 seconds, or 2 MB of MP3
why-zip = a damaged .zip, or one inside another. Download it again, or unpack it and drop its files
why-locked = it needs a password. Unpack the .zip, and drop its files
why-too-many-files = the .zip has too many files, so neither this one nor any after it was read
why-crashed = it is damaged or too large: open it in its program, and save it again
why-no-reader = this copy of the page is not whole: reload it, or get it again
why-handout = this is the game itself, with no results. Those come from its Hand in button
why-backup = this is a backup of a whole device. Results come from the Hand in button
why-empty = it is empty
why-no-results = it has no results, or is damaged

## Deleted things. A $thing is one of the thing- messages, which also stand alone.

thing-person = { $name }, with their games
thing-unnamed-person = a person with no name, with their games
thing-list = the list "{ $title }"
thing-empty-pair = an empty pair
thing-pair = the pair "{ $pair }" of "{ $title }"
thing-picture = the picture "{ $name }" of "{ $title }"
thing-sound = the sound "{ $name }" of "{ $title }"
thing-round = an unfinished { $rows } × { $columns } game
thing-report = the report "{ $title }"
thing-join = { own-games } from { $names }
thing-gone = something that is gone
deleted = Deleted: { $thing }.
removed = Removed: { $thing }.
brought-back = Brought back: { $thing }.
bin = Deleted things
bin-counted = Deleted things ({ $count })
bin-empty = Nothing is here. What you delete waits here until you erase it.
bin-about = These wait here until you erase them.
bin-erase-all = Erase all for good
bin-restore = Bring back
bin-restore-thing = Bring back: { $thing }
bin-erase = Erase
bin-erase-thing = Erase: { $thing }
keep = Keep it safe
keep-about = People, lists and games stay in this browser. A backup is one file with all of them, to keep or to take to another device.
keep-restore = Restore a backup

## The board. A caption is in large letters, and has room for about 22.

caption-preview = Look closely!
caption-find = Find the pairs
caption-second = Where is the other?
caption-match = A pair!
caption-miss = Not a pair
caption-turn = { $name }'s turn
caption-again = A pair! { $name } again
aside-pair = This card makes a pair.
aside-mate = Here is the other one.
aside-unseen = Try a card that nobody has seen.
aside-show-no-more = Turn a seen card, and give nothing away.
aside-pass-to-end = Pass, and end the game as it stands.
aside-pass = Pass: a new card would give too much away.
aside-found = That pair is found. Choose another card.
aside-same-card = Now choose another card.
aside-wait = Wait for { $name }.
aside-passed = { $name } passes.
aside-no-pass = A pass needs two seen cards that are no pair.
aside-listened = Choose it again if it is the one.
heard-new-game = A new game.
heard-keys = On the board, the arrow keys move from card to card, and Enter or Space turns one.
heard-timed-preview = All cards are face up for a moment.
heard-preview = All cards are face up for a look. Choose Ready to turn them down.
heard-open = All cards stay face up.
heard-game = Memory. { $rules }
heard-study = Study. { $rules }
the-board = The board
# For a screen reader. $card is what it shows, and $number what is written on its back.
card-label = Column { $column }, row { $row }: { $state ->
    [down] face down
    [seen] face down, seen
   *[up] { $card }
  }{ $numbered ->
    [yes] , number { $number }
   *[no] {""}
  }
# Written on a card's back, in up to 8 letters.
card-seen = seen
a-sound = a sound
hear-it = Hear it
wait-title = One moment
wait-text = Your games are being read.
occasion-practice = Practice: it sets no record
occasion-earlier = The deal of an earlier day
# $result is a count of turns or of pairs.
occasion-rival = Beat { $name }: { $result }
occasion-challenge = To beat: { $result }
to-win = To win:
to-win-at-least = To win, at least:
to-win-pair = The pair
to-win-unseen = New card
to-win-seen = Seen card
seat-found = { $found } of { own-pairs }
seat-helped = has a helping hand
unmute = Unmute
mute = Mute
full-screen = Full screen
leave-full-screen = Leave full screen
# Three of these buttons share a line on a phone, so each has room for about 8 letters.
play-ready = Ready
play-go-on = Go on
play-hint = Hint
play-pass = Pass
play-stop = Stop
play-give-up = Give up
play-stop-practice = Stop the practice
play-challenge = Challenge
review = Review

## The end of a game

end-record = A new record!
end-your-stars = You earn { own-stars }.
end-stars = { $name } earns { own-stars }.
end-to-beat = The result to beat was { $result }.
end-tie = It is a tie!
end-you-beat = You beat { $name }!
end-you-win = You win!
end-rival-wins = { $name } wins!
end-friend-wins = Your friend wins!
end-friend = Your friend
end-no-result = No result
end-hinted = With no hints, it could be three.
end-nothing-forgotten = Nothing forgotten!
end-three-stars = What a memory!
end-two-stars = Good remembering!
end-one-star = Remember more cards for more stars.
end-back-to-review = Back to the review
end-again = Play again
end-bigger = Try { $rows } × { $columns }
stars-earned = { $earned } of 3 stars
stars-about = A game earns up to three, for remembering where the cards were. Bad luck takes none away.
challenge-about = They get the same cards in the same places, and then see both results.
challenge-too-much = These cards are too much for a link. Send a copy of the page instead.
challenge-not-hosted = This page is a file on your device, so its link opens only here. For someone elsewhere, send a copy of the page.
challenge-link = The link
challenge-copy = Copy the link
challenge-download = Download a copy

## The review

look-practise = Play on from here
look-next-slip = Next slip
look-done = Done
look-takes-back = Playing on takes this flip back.
look-before-first = Before the first flip.
look-turn = Turn { $turn }.
look-turn-at = Turn { $turn }, { $place }.
look-better-at = A better card was at { $place }.
look-seen = Seen before
look-the-slip = The slip
look-better = A better card
look-flip = Flip
look-previous = Previous flip
look-next = Next flip
look-turns = Turns to expect in all
look-chance = { $name }'s chance to win
# The heads of four narrow columns, with room for about 10 letters, and a cell with no change.
look-before = Before
look-slip = Slip
look-bots-slip = Bot's slip
look-luck = Luck
look-after = After
look-none = none
look-whole = The whole game
look-tests = Tests of memory passed: { $passed } of { $tests }.
look-tests-named = Tests of memory that { $name } passed: { $passed } of { $tests }.
look-tests-about = For the stars, every slip of memory is a failed test. A hinted match and the last pair are no tests.
look-chart-turns = Turns to expect in all: lower is better. Thick red stretches are slips, and the rest is luck.
look-chart-chance = The chance to win. Thick red stretches are slips.
look-chart-pairs = Pairs found. Dots mark slips.

## How to win

win-about = Every card that you turn helps the other player too. When two players remember well, the one who shows less at the right time wins.
win-count = Count the hidden pairs
win-count-how = A pair is hidden while nobody has seen either of its cards. Before each turn, take the pairs that are left, less the cards that you know.
win-count-example = With 7 pairs left and 3 cards known, 4 pairs are hidden. That is even.
win-take = Take every pair that you know
win-take-why = That goes before the other rules, in the middle of a turn too.
win-even = Even? One new card, then a seen one
win-even-why = A second new card would help the other player more than you. On the first turn there is no seen card, so turn two new ones.
win-odd = Odd? Two new cards
win-odd-why = Play as everyone does.
win-one = Just one? Pass, unless you are behind
win-one-why = Whoever turns a new card now is likely to hand over all the rest. If both of you keep passing, the game ends as the score stands. So when you are behind, take the risk.
# Written on small cards, in up to 6 letters.
win-card-new = new
win-card-seen = seen
win-card-pair = pair
win-proof = How far it gets you
win-proof-figures = Against the perfect bot on 4 × 4, a player who forgets nothing and only takes pairs scores 38 points in 100 games. With all four rules it is 50, and nobody can expect more.
win-proof-method = A win is one point, and a draw is half. That is from 100,000 simulated games, in which a match earned another turn. If you forget cards, work on that first.
win-play = Play the perfect bot

## New game

new-faces = What they show
# On tiles with room for about 10 letters.
theme-numbers = Numbers
theme-letters = Letters
theme-animals = Animals
theme-food = Food
theme-vehicles = Vehicles
theme-sea = Sea
theme-shapes = Shapes
theme-toys = Toys
theme-garden = Garden
new-aloud = Say each card aloud
new-aloud-off = Silent
new-aloud-on = Spoken
new-purpose = What for
new-size = How many
new-size-all = { $rows } × { $columns }, all { $pairs }
new-rules = Rules
new-sight = The cards
new-hidden = Face down
new-preview = A look first
new-open = Always open
new-after-match = After a match
new-go-again = Go again
new-next-player = Next player
new-delay = A miss stays
new-moment = A moment
new-four-seconds = 4 seconds
new-until-asked = Until I go on
new-backs = To call a card out
new-plain = Plain backs
new-numbered = Numbered backs
new-left = Games that were left
# $score is a sentence.
new-left-game = { $rows } × { $columns }: { $score }
new-left-list = { $title }, { $rows } × { $columns }: { $score }
new-resume = Go on
new-delete = Delete
new-download = Download this game
new-open-save = Open a saved game
seats = Players
seats-learner = Who studies
seats-other-learner = For someone else, tap the picture at the top of the page.
seats-add-person = + Person
seats-add-bot = + Bot
seats-player = Player { $number }
seats-name = Name of player { $number }
seats-remove = Remove player { $number }
seats-colour = Colour of player { $number }
seats-help = Helping hand
seats-help-for = Helping hand for player { $number }
seats-help-about = With a helping hand, the other card of a pair wiggles if it has been seen. That counts as a hint.
# In a menu with room for about 20 letters.
seats-someone-new = Someone new
seats-even-bot = Bot: as strong as you
seats-recall-bot = Bot: set its memory
seats-level-bot = Bot: { $level }
seats-recall = Memory { $recall }

## People

people = Who is playing?
people-edit = Edit
people-edit-named = Edit { $name }
people-add = Add a person
people-games-stay = The games that you have played so far stay yours.
people-back = Back to the game
people-everyone = Everyone
people-looks = Name and picture
people-picture = Picture
people-delete = Delete this person
people-start = Start playing
people-play-as = Play as { $name }

## Study

meet-count = New pair { $number } of { $all }
meet-heard = New pair { $number } of { $all }: { $front } goes with { $back }.
meet-hear-again = Hear it again
meet-hear = Hear the sound
meet-next = Next
meet-back = Back
meet-skip = Skip
meet-skip-why = I know these already
study-correction = These two belong together
study-day-done = Done for today!
study-more = There is more to do
study-all-right = All right!
study-round-done = Round done
study-round-stopped = Round stopped
study-known = { $pairs } known
study-learning = { $pairs } being learned
study-new = { $pairs } new
study-missed = Missed
study-keep-going = Keep going
study-next-round = Next round
words-game = The game
words-about = A pair is known once you find it without having just seen it. It fades if you leave it for too long.
words-hardest = The hardest
words-missed = missed in { $missed } of { own-rounds }
words-learning = Being learned ({ $pairs })
words-known = Known ({ $pairs })
words-new = New ({ $pairs })
words-cut = These are the first { $count }.
words-new-a-day = New pairs a day

## Voices. A $language is its name as a dictionary has it.

silence-no-language = To hear the words, say which language each side of the list is in.
silence-no-voice = { $language } is not spoken: this device has no voice for it.
silence-neither = This device has no voice for { $language } or { $other }, so it cannot say them.
silence-online = { $language } is not spoken: this device has only an online voice for it.
silence-failed = { $language } is not spoken: its voice did not work.
voice-use = Use it…
voice-online = An online voice speaks these words.
voice-stop = Stop using it
by-ear = Play by ear
by-ear-off = Off
by-ear-fronts = Hear the fronts
by-ear-backs = Hear the backs
by-ear-about = Those cards show no words until they are found, or study corrects a miss. One that cannot be heard keeps its words.

## Lists

shelf = Your lists
shelf-new = A new list
shelf-paste = Type or paste a list, a pair on each line
# Two lines, with a word in your language and one in a language that children learn.
shelf-example =
    dog - perro
    cat - gato
shelf-file = Choose a file
shelf-pictures = Choose pictures
shelf-empty = Start an empty list
shelf-drop = Or drop them on this page: Excel, Word, CSV, Anki, Quizlet, Markdown, pictures or sounds. They are read on your device, and not uploaded.
shelf-add = Add these
shelf-make = Make the list
shelf-languages = { $front } – { $back }
shelf-done = done for today
shelf-left = { $pairs } for today
shelf-guest = Handed out to you
# The title of the part of a list that a challenge carries.
shelf-part = { $title } ({ own-pairs })
edit-guest = This list came with a link or a handout. Changing it makes a copy of your own.
edit-play = Play with them
edit-delete = Delete this list
edit-title = Give it a title
edit-no-language = Not set
edit-fronts-in = Fronts are in
edit-backs-in = Backs are in
edit-match = Match each picture with
edit-same-picture = The same picture
edit-file-name = Its file's name
edit-case = Words that differ only in capitals are
edit-case-same = The same
edit-case-different = Different
edit-find = Find a word
edit-add = Add to this list
edit-paste = Type or paste more pairs
edit-add-file = Add a file
edit-add-pictures = Add pictures
edit-drop = A file that is dropped here joins this list, and a picture or a sound that is dropped on a face goes there. Sounds such as dog.mp3 find their words.
rows = The pairs
rows-shared = Pair { $number } has one of these faces too, so only study uses this one.
rows-incomplete = It needs a front and a back to be played.
rows-more = Show more ({ $count } left)
rows-add = Add a pair
rows-none-found = No pair has that word.
rows-note-for = Note for pair { $number }
rows-note = Note of pair { $number }
rows-note-example = A reading or an example
rows-sounds = Sounds of pair { $number }
rows-remove = Remove pair { $number }
rows-words = Words, if you like
rows-front = Front
rows-back = Back
own-side = { $side ->
    [front] front
   *[back] back
  } of pair { $number }
rows-face = { $side ->
    [front] Front
   *[back] Back
  } of pair { $number }
rows-add-picture = Add a picture
rows-picture-for = Picture for { own-side }
rows-remove-picture = Remove the picture of { $name }
rows-remove-picture-from = Remove the picture of { $name } from { own-side }
rows-play-sound = Play the sound of { own-side }
rows-remove-sound = Remove the sound from { own-side }
rows-speak = { rows-face }: speak now
rows-wait = { rows-face }: waiting for the microphone
rows-record = Record
rows-stop = Stop
rows-listen = Listen
rows-sound-file = Sound file
read-file = { $file } gave { own-pairs }.
read-text = The text gave { own-pairs }.
read-shared-face = Line { $line } has a face that line { $earlier } has too.
read-close = Close these notes
read-sheet = Sheet
read-more = { $notes ->
    [one] { $notes } more note
   *[other] { $notes } more notes
  }
read-another-way = Read it another way
read-first-row = The first row is
read-guess = Guess
read-header = A header
read-pair = A pair
read-columns = Columns
read-separator = Separator
# "tab" is typed as it stands.
read-separator-example = = or tab
read-encoding = Encoding
read-guess-again = Guess again

## Handing out

out = Hand out { $title }
out-no-pair = This list has no pair yet. A pair needs a front and a back.
out-opens-as = They open as
out-pairs = Pairs in a game
out-language = The page speaks
out-own-language = Each pupil's language
out-game-about = The cards lie face down. You see who has played, but not which words they know.
out-nothing-new = With no new pairs a day, a pupil who does not have this list yet gets nothing to do.
out-study-about = Pupils meet the words and then match them. A word counts as known once they find it on another day, so give them two days or more.
out-preview = Preview as a pupil
out-any-device = For any device, iPads too.
out-platform = On your school's platform
out-platform-game = Add the .zip to Moodle, Canvas or their like as a SCORM activity. It tells you by itself who has played all pairs.
out-platform-study = Add the .zip to Moodle, Canvas or their like as a SCORM activity. It tells you by itself who has played all pairs, and how much each pupil knows.
out-scorm = Download a SCORM package
out-link = By a link or a QR code
out-link-how = Pupils press Hand in, and send you a file.
out-link-make = Make a link
out-link-not-here = Not from here.
out-link-no-address = This page has no web address, so its link would open for nobody else. Whoever looks after your school's website can put it there.
out-link-field = The link, to paste into a message
out-code = The link as a QR code
out-code-large = Show the code large
out-code-too-long = This link is too long for a QR code.
out-file = As a file
out-file-for = For computers only.
out-file-how = It may not run on an iPad or a phone, nor in a platform's preview. Pupils press Hand in, and send you a file.
out-file-download = Download a copy of the page
out-paper = On paper
out-paper-for = For the desk.
out-paper-how = Cards to cut out, with backs if you like.
out-paper-print = Print cards
paper = Cards to cut out
paper-backs = Backs
paper-blank = Blank
paper-pattern = With a pattern
paper-both-sides = Print on both sides, turning on the long edge. The pattern keeps words from showing through.
paper-parts = This list is printed in parts
paper-part = Pairs { $first } to { $last }
paper-cut = Too much text, which is cut short with … ({ $cards ->
    [one] { $cards } card
   *[other] { $cards } cards
  }): { $names }.
paper-shared = A face that another pair has too, so that there is more than one right match ({ own-pairs }): { $names }.
paper-sounds = A sound, for which paper has only its name ({ own-pairs }): { $names }.

## The pupil's view. A task has one line of about 45 letters.

hand-in = Hand in
pupil-not-you = Not you?
pupil-best = Best: { $score }
pupil-not-now = Not now
own-new-pairs = { $pairs ->
    [one] { $pairs } new pair
   *[other] { $pairs } new pairs
  }
task-sent = Your teacher has your results.
task-tomorrow = Play tomorrow: { own-new-pairs } to go.
task-again = Play again: { own-new-pairs } to go.
task-file-ready = Your file is ready. See that your teacher gets it.
task-hand-in = Now press Hand in.
task-study-hand-in = Match today's pairs, then press Hand in.
task-game-hand-in = Find all the pairs, then press Hand in.
task-study = Match the pairs until today's work is done.
task-game = Find all the pairs.
preview = Preview
preview-about = This is what a pupil gets. Nothing here is kept.
preview-end = End the preview

## Progress

progress-none = No games yet. Finish one, and your records appear here.
progress-recall = Recall is { $recall } of 100
progress-words = Words
progress-words-of = My words of { $title }
progress-study = Study { $title }
progress-history = Your history
progress-history-about = One file with your games, for another device or for the program.
progress-download = Download my history
progress-added = Games that were added
progress-remove = Remove
progress-remove-thing = Remove: { $thing }
progress-class = For a class
progress-class-about = Drop the files that pupils have handed in on this page, or a .zip of them, for the class's report.
progress-open-histories = Open histories
progress-another-class = Start another class
progress-open = Open
progress-open-report = Open { $title }
hardest = Hardest pairs
hardest-table = The hardest pairs
hardest-pair = Pair
hardest-missed = Missed
hardest-confused = Confused with

## A class's report

report-being-read = One moment: the games are being read.
report-add-files = Add more files
report-add-to-own = Add these games to my own
report-delete = Delete this report
report-drop = Drop the pupils' files here, or a .zip of them.
report-files = The files
report-read-in-full = { $files ->
    [one] { $files } file was read in full
   *[other] { $files } files were read in full
  }
report-undo-drop = Take these files out again
# Each of these follows a file's name. $names are the people whose rounds it has.
receipt-left-out = Left out: { $why }.
receipt-no-round = It has no round.
receipt-nothing-new = Nothing new: the report had its { own-rounds } by { $names }.
receipt-added = Added { own-rounds } by { $names }.
receipt-had-more = The report had { $count } more already.
receipt-bots = bots
receipt-renamed = Another file calls this pupil { $name }. If they are two, they have played as one person on a device that they share.
receipt-also-from = { $name } has handed in the same rounds.
receipt-row-left-out = You have left this pupil's row out of this report.
receipt-other-class = This pupil's earlier files are in "{ $title }".
report-who = Who has played
report-list = List
report-all-cards = All cards
report-days = Days
report-this-week = This week
report-last-week = Last week
report-two-weeks = Last week and this
report-all-days = All days
report-other-days = Other days
report-from = From
report-to = To
report-summary = { $played } of { $pupils ->
    [one] { $pupils } pupil
   *[other] { $pupils } pupils
  } played { $of_list ->
    [yes] { $title }
   *[no] any cards
  }{ $span ->
    [between] {" "}from { $since } to { $until }
    [since] {" "}since { $since }
    [until] {" "}up to { $until }
   *[all] {""}
  }.
report-known-about = A new word counts as known once a pupil finds it on another day, or at once if they skip meeting it. It fades when it is left for weeks.
report-games-about = These rounds were games with the cards face down, which do not show what words a pupil knows.
report-off-the-shelf = This list is not under Cards. So it has the pairs that someone has played, with old and new wordings apart.
report-other-rounds = Their rounds are from other days.
report-show-last-week = Show last week
report-show-all = Show all days
# A list of names follows each of these three.
report-nothing = Nothing handed in:
report-nothing-these-days = Nothing handed in for these days:
report-only-given-up = Only rounds that were given up:
report-pupils = The pupils
report-last-played = Last played
report-rounds = Rounds
report-given-up = Given up
report-known = Known
report-met = Met
report-known-of-met = Known, of those met
report-plus-given-up = +{ $rounds } given up
report-never = never
report-same-name = The same name in two files is
report-one-pupil = One pupil
report-two-pupils = Two pupils
report-rows = Join two rows, rename one, or leave one out
report-rows-about = A pupil who has played on two devices has two rows.
report-choose-row = Choose a row
report-this-row = This row
report-call-it = Call it
report-same-as = It is the same pupil as
report-join = Join them
report-leave-out = Leave this row out
report-is-left-out = { $name } is left out.
report-is-joined = { $name } is joined to { $other }.
report-is-joined-elsewhere = { $name } is joined to another row.
# $what is one of the three sentences above.
report-undo = Undo: { $what }
grid = Who knows what of { $title }
grid-table = Pupils and pairs, table { $number }
grid-cut = These are the first { $shown } of { own-pairs }. The CSV has them all.
grid-cell = { $name }: { $state }
grid-known = known
grid-learning = being learned
grid-missed = missed last time
grid-new = not met yet
