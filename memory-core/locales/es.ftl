### Model-translated from en.ftl, which has the notes. No native speaker has checked it.
### Glossary, for "tú": card carta, pair pareja, flip destapar, turn turno, mate compañera, face cara, hint pista, pass pasar,
### slip fallo, par referencia, recall memoria, round ronda, study estudiar, known aprendida, hand in entregar, history historial, pupil estudiante.

## The language

language-name = Español
language-direction = ltr
format-decimal = ,
format-thousands = {"\u00A0"}
format-percent = { $number } %
format-date = D/M/YYYY
format-comma = {", "}
format-semicolon = {"; "}
format-sentence-gap = {" "}
format-and = { $sound ->
    [i] { $others } e { $last }
   *[other] { $others } y { $last }
  }

## Counts

own-pairs = { $pairs ->
    [one] { $pairs } pareja
   *[other] { $pairs } parejas
  }
own-turns = { $turns ->
    [one] { $turns } turno
   *[other] { $turns } turnos
  }
own-games = { $games ->
    [one] { $games } partida
   *[other] { $games } partidas
  }
own-rounds = { $rounds ->
    [one] { $rounds } ronda
   *[other] { $rounds } rondas
  }
own-minutes = { $minutes ->
    [one] { $minutes } minuto
   *[other] { $minutes } minutos
  }
own-seconds = { $seconds ->
    [one] { $seconds } segundo
   *[other] { $seconds } segundos
  }
own-hints = { $hints ->
    [one] { $hints } pista
   *[other] { $hints } pistas
  }
own-cost = { $cost ->
    [0] menos de 0,01 turnos
    [one] { $cost } turno
   *[other] { $cost } turnos
  }

## Names that a game gives

name-player = Persona
name-player-numbered = Persona { $number }
name-bot = Robot ({ $level })
name-bot-numbered = Robot { $number } ({ $level })
name-guest = { $owner } ({ $guest })
level-random = al azar
level-easy = fácil
level-medium = medio
level-hard = difícil
level-perfect = perfecto
level-even = a tu nivel

## Faces and places

face-quoted = «{ $face }»
face-heard = un sonido
face-picture = imagen: { $name }
face-sound = sonido: { $name }
place-number = el número { $number }
place-short = ({ $first }, { $second })
place-column-first = la columna { $column }, fila { $row }
place-row-first = la fila { $row }, columna { $column }

## The board

board-size = El tablero tiene { $columns ->
    [one] { $columns } columna
   *[other] { $columns } columnas
  } y { $rows ->
    [one] { $rows } fila
   *[other] { $rows } filas
  }.
# Any number fits.
board-all-down = Las { $cards } cartas están boca abajo.
board-other-row-down = La otra fila está boca abajo.
board-other-rows-down = Las otras filas están boca abajo.
board-row = Fila { $row }: { $shown ->
    [none] todas boca abajo
    [some] { $cards }; las demás, boca abajo
   *[all] { $cards }
  }.
board-column = Columna { $column }: { $shown ->
    [none] todas boca abajo
    [some] { $cards }; las demás, boca abajo
   *[all] { $cards }
  }.
board-in-column = en la columna { $column }, { $card }
board-in-row = en la fila { $row }, { $card }
card-front = anverso { $face }
card-back = reverso { $face }
card-turned = { $face }, recién destapada
card-matched = { $face }, encontrada
own-left = { $pairs ->
    [one] Queda { $pairs } pareja
   *[other] Quedan { $pairs } parejas
  }
left-pairs = { own-left }.
left-all-pairs = { own-left }: aún no ha salido ninguna.
left-whole-row = Fila { $row }: todas.
left-in-column = Fila { $row }: columna { $column }.
left-in-columns = Fila { $row }: columnas { $columns }.

## The state of play

status-alone = { $stage ->
    [over] Fin de la partida tras { own-turns }
    [you] Turno { $turn } | te toca
   *[other] Turno { $turn } | juega { $name }
  } | { $found } de { own-pairs }
status-several = { $stage ->
    [over] Fin de la partida tras { own-turns }
   *[other] Turno { $turn } | juega { $name }
  } | { $scores }
status-score = { $name }: { $score }
turn-yours = Te toca.
turn-of = Juega { $name }.
in-hand = La primera carta está destapada: { $face }, en { $place }.
score-alone = { $found } de { own-pairs } en { own-turns }.
score-several = Marcador tras { own-turns }: { $scores }.

## A flip

own-flip = { $you ->
    [yes] { $open ->
        [yes] Eliges
       *[no] Destapas
      }
   *[no] { $name } { $open ->
        [yes] elige
       *[no] destapa
      }
  } { $face } en { $place }
flip-first = { own-flip }.
flip-miss = { own-flip }: no va con { $other }.{ $then ->
    [over] {" "}La partida ha terminado.
    [next] {" "}Ahora juega { $next }.
   *[nothing] {""}
  }
flip-match = { own-flip }: ¡pareja{ $alike ->
    [yes] {""}
   *[no] {" "}con { $other }
  }!{ $then ->
    [over] {" "}La partida ha terminado.
    [next] {" "}Ahora juega { $next }.
    [again] {" "}{ $next } juega otra vez.
   *[nothing] {""}
  }
flip-pass = { $name } pasa, porque seguir ayudaría más a su rival.
flip-pass-to-end = { $name } pasa para terminar la partida, porque seguir sería más arriesgado.
correction = { $face } va con { $other }, en { $place }.
event-conceal = Las dos cartas vuelven a taparse.
event-put-back = La carta en { $place } vuelve a taparse.
event-end-preview = Las cartas se ponen boca abajo.
event-your-time = Se acabó tu tiempo.
event-time = { $name } se queda sin tiempo.
event-you-resign = Te rindes.
event-resign = { $name } se rinde.
event-your-hint = Pides una pista.
event-hint = { $name } pide una pista.
countdown = { $turns ->
    [one] Queda { $turns } turno
   *[other] Quedan { $turns } turnos
  } sin novedad: encuentra una pareja o destapa una carta nueva, o la partida termina.

## The result

result-unfinished = Sin terminar.
result-cleared = Todo encontrado: { own-pairs } en { own-turns }.
result-found = { $found } de { own-pairs } en { own-turns }.
result-scores = Marcador: { $scores }
result-you-resigned = Te rendiste.
result-resigned = { $name } se rindió.
result-several-resigned = { $names } se rindieron.
result-stalled = La partida se ha atascado: { own-turns } sin parejas ni cartas nuevas.
cheer-cleared = ¡Muy bien!
cheer-stalled = ¡Buen intento!
cheer-several = ¡Buena partida! Gracias por jugar.
result-winner = ¡Gana { $name }!
result-draw = Empate entre { $names }.
par-open = La referencia es de { own-turns }: uno por pareja.
par-you-beat = Superaste la referencia: hasta una memoria perfecta necesita { own-turns } de media.
par-beaten = Eso supera la referencia: hasta una memoria perfecta necesita { own-turns } de media.
par = Referencia: hasta una memoria perfecta necesita { own-turns } de media.

## Answers

hint-game-over = La partida ha terminado.
hint-not-now = Ahora juega { $name }. Pregunta otra vez en tu turno.
hint = Pista{ $for_another ->
    [yes] {" "}para { $name }
   *[no] {""}
  }: prueba en { $place }; { $reason ->
    [any] vale como cualquier otra, y luego puedes pedir su compañera
    [mate] es la compañera de tu primera carta
    [seen-pair] ya se han visto las dos cartas de esa pareja
    [seen-mate] ahí se vio la compañera de tu primera carta
    [show-no-more] es una carta ya vista, y una nueva ayudaría a tu rival
    [pass] pasa con dos cartas ya vistas, porque seguir ayudaría a tu rival
    [pass-to-end] pasa con dos cartas ya vistas para terminar con este marcador
   *[unseen] aún no se ha visto
  }.
odds-pair = Contra el mejor juego, la pareja da un { $chance } de probabilidad de ganar.
odds-unseen = Contra el mejor juego, una carta nueva da un { $chance } de probabilidad de ganar.
odds-seen = Contra el mejor juego, una carta ya vista da un { $chance } de probabilidad de ganar.
no-pass = Para pasar se destapan dos cartas ya vistas que no son pareja, y aún no las hay.
rules-open = Elige dos cartas que vayan juntas. Una pareja da un punto{ $then ->
    [again] {" "}y juegas otra vez
    [next] {" "}y cambia el turno
   *[nothing] {""}
  }.
rules-hidden = Destapa dos cartas. Una pareja se queda destapada{ $then ->
    [again] {" "}y juegas otra vez
    [next] {" "}y cambia el turno
   *[nothing] {""}
  }; si las cartas no son pareja, se tapan.
refusal-column = Eso está fuera del tablero: las columnas van de 1 a { $columns }.
refusal-row = Eso está fuera del tablero: las filas van de 1 a { $rows }.
refusal-same-card = Es la misma carta dos veces, en { $place }: elige dos distintas.
refusal-matched = La carta en { $place } ya tiene pareja: elige otra.
refusal-game-over = No se puede: la partida ha terminado.
refusal-miss-showing = No se puede: antes hay que tapar las dos cartas.

## The review of a game

own-turned = { $you ->
    [yes] Destapaste
   *[no] { $name } destapó
  }
own-turned-within = { $you ->
    [yes] destapaste
   *[no] { $name } destapó
  }
own-seen-on = { $seen_on ->
    [0] al principio
   *[other] en el turno { $seen_on }
  }
step-first = { own-turned } primero { $face }.
step-match = { own-turned } { $face }: ¡pareja!
step-miss = { own-turned } { $face }: no va con { $other }.
slip-missed-mate = Turno { $turn }: { $you ->
    [yes] habías
   *[no] { $name } había
  } visto { $alike ->
    [yes] la otra carta con { $face }
   *[no] { $face }
  } en { $place }, { own-seen-on }.
slip-missed-pair = Turno { $turn }: { $you ->
    [yes] podías llevarte
   *[no] { $name } podía llevarse
  } una pareja ya vista, en { $place } y { $other_place }.
slip-seen-card = Turno { $turn }: { own-turned-within } otra vez la carta en { $place }, vista { own-seen-on }. Era mejor una nueva.
slip-showed-too-much = Turno { $turn }: { own-turned-within } una carta nueva en { $place }. Una ya vista revelaba menos.
slip-missed-pass = Turno { $turn }: { own-turned-within } la carta en { $place }. Era mejor pasar con dos ya vistas.
slip-cost = Eso costó { own-cost }.
slip-hardly = Casi no cambió la probabilidad de ganar.
slip-chance = La probabilidad de ganar bajó del { $from } al { $to }.
luck-bad = La mala suerte costó { own-cost }.
luck-good = La buena suerte ahorró { own-cost }.
luck-bad-chance = Mala suerte para { $name }: su probabilidad pasó del { $from } al { $to }.
luck-good-chance = Buena suerte para { $name }: su probabilidad pasó del { $from } al { $to }.
review-nothing = No se destapó ninguna carta, así que no hay nada que repasar.
review-hints = { $you ->
    [yes] Pediste
   *[no] { $name } pidió
  } { own-hints }. Las cartas con pista no cuentan como recordadas.
review-more = Y { $count } más por el estilo.
review-with-help = Sin fallos, con ayuda.
review-no-mistakes = Sin fallos: cada carta fue la mejor con lo que se sabía.
review-nobody-missed = A nadie se le escapó una pareja ya vista.
own-luck = { $luck ->
    [0] menos de 0,01 turnos
    [one] { $luck } turno
   *[other] { $luck } turnos
  }
review-memory-and-luck = { $memory ->
    [helped] No se perdió ningún turno
    [perfect] La memoria fue perfecta
   *[slips] Los olvidos costaron { own-cost }
  }, y { $fortune ->
    [bad] la mala suerte costó { own-luck }
    [good] la buena suerte ahorró { own-luck }
   *[even] la suerte no influyó
  }.
review-sum = Con una referencia de { $par ->
    [one] { $par } turno
   *[other] { $par } turnos
  }, eso da { own-turns } de juego{ $finished ->
    [yes] {""}
   *[no] , y { own-cost } más que cabía esperar
  }.
review-best-cards = { $name } eligió la mejor carta en { $best } de { $flips ->
    [one] { $flips } ocasión
   *[other] { $flips } ocasiones
  }.
review-even-luck = La suerte estuvo repartida.
review-luck-with = { $name } tuvo más suerte.
review-mates = { $you ->
    [yes] Recordaste
   *[no] { $name } recordó
  } { $found } de { $shown ->
    [one] { $shown } compañera ya vista
   *[other] { $shown } compañeras ya vistas
  }.
chart-lost = Turnos perdidos, turno a turno:
chart-chance = Probabilidad de que gane { $name }, turno a turno:
chart-turn = turno

## After a round

time-seconds = { own-seconds }
time-minutes = { own-minutes }
time-both = { own-minutes } y { own-seconds }
kind-hidden = { $rows } × { $columns }
kind-preview = { $rows } × { $columns } con vistazo
kind-open = { $rows } × { $columns } boca arriba
round-took = Duró { $time }.
best-first = Tu primer récord en { $board }: { own-turns }.
best-turns = ¡Nuevo récord en { $board }: { own-turns } en vez de { $turns_before }!
best-time = ¡Nuevo récord en { $board }: { $time } en vez de { $before }!
best-both = ¡Nuevo récord en { $board }: { own-turns } en vez de { $turns_before }, y { $time } en vez de { $before }!
tally-none-cleared = Tras { own-rounds }: aún ningún tablero completo.
tally-average = Tras { own-rounds }: { own-turns } de media.
tally-average-of = Tras { own-rounds }: { own-turns } de media en { $boards ->
    [one] { $boards } tablero completo
   *[other] { $boards } tableros completos
  }.
tally-results = Tras { own-rounds }: { $results }.
tally-wins = { $name } { $wins ->
    [one] { $wins } victoria
   *[other] { $wins } victorias
  }
tally-draws = { $draws ->
    [one] { $draws } empate
   *[other] { $draws } empates
  }
deal-even = Según tus últimas partidas, el robot a tu nivel tiene una memoria de { $recall }.
deal-even-unknown = Como aún no hay partidas tuyas, el robot a tu nivel tiene una memoria de 50.
deal-sample = Se juega con { $dealt } de { own-pairs } de la lista.

## Study

standing = De { own-pairs }: { $new } sin ver, { $learning } en práctica, { $known ->
    [one] { $known } aprendida
   *[other] { $known } aprendidas
  }.
standing-short = Sabes { $known } de { $pairs }
reason-missed = { $pairs ->
    [one] { $pairs } pareja salió mal y viene
   *[other] { $pairs } parejas salieron mal y vienen
  } ahora.
reason-fresh = { $pairs ->
    [one] { $pairs } pareja contará como aprendida cuando la
   *[other] { $pairs } parejas contarán como aprendidas cuando las
  } encuentres otro día.
reason-untested = { $pairs ->
    [one] { $pairs } pareja quedó la última o tuvo pista, así que volverá
   *[other] { $pairs } parejas quedaron las últimas o tuvieron pista, así que volverán
  } a salir.
reason-faded = { $pairs ->
    [one] { $pairs } pareja se está olvidando y necesita
   *[other] { $pairs } parejas se están olvidando y necesitan
  } práctica.
reason-only-pair = Una lista necesita una segunda pareja para poder preguntar.
stage-new = nueva
stage-missed = fallada la última vez
stage-untested = la última que quedó, o con pista
stage-fresh = para encontrar otro día
stage-faded = casi olvidada
stage-known = aprendida
today-short-done = Hoy: hecho
today-short = Hoy: { $pairs } por hacer
today = Hoy: { own-pairs } por hacer ({ $kinds }).
today-missed = { $pairs ->
    [one] { $pairs } fallada
   *[other] { $pairs } falladas
  }
today-due = { $pairs } para repasar
today-new = { $pairs ->
    [one] { $pairs } nueva
   *[other] { $pairs } nuevas
  }
today-done = Has terminado por hoy.
come-back-tomorrow = Vuelve mañana: habrá { own-pairs }.
come-back = Vuelve dentro de { $days ->
    [one] { $days } día
   *[other] { $days } días
  }: habrá { own-pairs }.
no-new-pairs = Las parejas nuevas al día están en 0.
pair = { $front } = { $back }
recap-missed = Fallos: { $list }.
recap-left = La ronda terminó con { own-pairs } sin encontrar.
recap-nothing = No hubo fallos.

## Statistics

player-latest = { own-games }, la última el { $date }; { $days ->
    [one] { $days } día seguido
   *[other] { $days } días seguidos
  }.
player-none-since = Ninguna partida desde la del { $date }.
player-none-finished = Aún no hay partidas terminadas.
player-given-up = Sin contar: { $games ->
    [one] { $games } partida abandonada
   *[other] { $games } partidas abandonadas
  }.
player-against = Contra { $name }: { $won ->
    [one] { $won } victoria
   *[other] { $won } victorias
  }, { $drawn ->
    [one] { $drawn } empate
   *[other] { $drawn } empates
  }, { $lost ->
    [one] { $lost } derrota
   *[other] { $lost } derrotas
  }.
player-best = Récord en { $board }: { own-turns }.
player-best-timed = Récord en { $board }: { own-turns } y { $time }.
player-knows = Aprendidas: { $known } de { $pairs ->
    [one] { $pairs } pareja vista
   *[other] { $pairs } parejas vistas
  }.
player-knows-of-list = Aprendidas: { $known } de { $listed } de la lista. Vistas: { own-pairs }.
player-recall = Memoria: { $last } de 100.
player-recall-went = La memoria pasó de { $first } a { $last }, sobre 100.
player-recall-chart = Memoria con el tiempo, sobre 100: { $first } { $chart } { $last }
stats-no-games-yet = Aún no hay partidas.
stats-no-games = No hay partidas.
stats-games = { own-games } en total.
stats-games-given-up = { own-games } en total, sin contar las abandonadas ({ $given_up }).
stats-scope = { $of_list ->
    [yes] { $title }, { own-pairs }
   *[no] Todas las cartas
  }{ $span ->
    [between] , del { $since } al { $until }
    [since] , desde el { $since }
    [until] , hasta el { $until }
   *[all] {""}
  }.
stats-nothing-from = Sin partidas: { $names }.
stats-nothing-in-these-days = Sin partidas en estos días: { $names }.
stats-joined = { $name } cuenta aquí como una sola persona solo por el nombre, en los archivos { $files }.
stats-hardest = Parejas más difíciles
stats-pair = { $front } = { $back }: fallada { $missed } de { $played }
stats-pair-confused = { $front } = { $back }: fallada { $missed } de { $played }, confundida con { $other }
table-name = Nombre
table-games = Part.
table-known = Sabe
table-known-of-met = Sabe/vio
table-last = Última
table-date = DD/MM
table-never = nunca
history-damaged = Se omitió la línea { $line }, que está dañada.
history-newer = Se omitió la línea { $line }, que es de una versión más nueva.
history-too-long = Se omitió la línea { $line }, que es demasiado larga.
history-more = { $lines ->
    [one] Se omitió { $lines } línea
   *[other] Se omitieron { $lines } líneas
  } más.

## Why a game cannot start or a save cannot be opened

error-detail = hay un dato que no es válido
error-empty-board = un tablero necesita al menos una fila, una columna y 2 cartas
error-large-board = { $rows } × { $columns } es demasiado grande. En un tablero caben 256 cartas como máximo, por ejemplo 16 × 16
error-odd-board = { $rows } × { $columns } da un número impar de cartas. Pon un número par de filas o de columnas
error-players = pueden jugar de 1 a 8, no { $players }
error-stall-limit = el límite de turnos sin novedad debe ser 2 como mínimo, no { $limit }
error-name-count = hay { $names ->
    [one] { $names } nombre
   *[other] { $names } nombres
  } para { $players ->
    [one] { $players } persona
   *[other] { $players } personas
  }
error-empty-name = hay un nombre vacío. Escríbelos así: Rojo,Azul,bot:hard
error-shared-name = dos se llaman { $name }. Pon a cada cual su propio nombre
error-face-count = hay caras para { own-pairs }, pero el tablero es de { $needed }
error-face-length = una cara está vacía o tiene más de { $most } caracteres
error-shared-face = dos parejas comparten una cara, «{ $face }»
error-short-list = la lista tiene { own-pairs }, pero un tablero de { $rows } × { $columns } necesita { $needed }
error-few-animals = hay animales para { own-pairs }, no para { $needed }. Usa un tablero más pequeño, o letras
error-few-pictures = «{ $theme }» tiene dibujos para { own-pairs }, no para { $needed }. Usa un tablero más pequeño, o letras
error-long-review = la partida es demasiado larga para repasarla. Se destaparon { $flips } cartas, y el límite es { $limit }
history-unfinished = la partida no ha terminado
history-too-large = la partida es demasiado larga para el historial
history-none = no es un historial de partidas
history-unreadable = no se puede leer el historial
save-empty = el archivo está vacío
save-too-large = es demasiado grande. El límite es 64 MiB
save-newer = se guardó con una edición más nueva, en la versión { $version }. Actualiza y ábrelo otra vez
save-damaged = no es una partida guardada, o está dañada
setting-unknown = no existe el ajuste «{ $name }»
setting-value = { $name } no puede ser «{ $value }»
setting-swaps = swaps puede ser { $most } como máximo
setting-delay = indica de 0 a 3600 segundos, por ejemplo 1.5
setting-challenge = el reto está cortado o dañado
setting-round = from-round necesita el seed de esa ronda
setting-not-alone = solo estudia una persona a la vez. Indica un nombre
setting-no-list = no hay ninguna lista de la que sacar las cartas

## How a word list was read

own-separator = { $separator ->
    [nothing] nada
    [tab] tabuladores
    [comma] comas
    [semicolon] punto y coma
    [space] espacios
    [dash] rayas
    [arrow] flechas
    [spaces] varios espacios
    [script] el cambio de alfabeto
    [bold] el final de la negrita
    [pronunciation] la pronunciación
    [brackets] el último paréntesis
    [hyphen] el primer guion
    [lines] los finales de línea
   *[mark] «{ $mark }»
  }
reading = Se leyó como { $kind ->
    [workbook] hoja de cálculo
    [csv] CSV
    [markdown] tablas de Markdown
    [anki] exportación de Anki
    [quizlet] exportación de Quizlet
    [html] tablas de HTML
    [document] documento
    [anki-package] paquete de Anki
    [json] JSON
   *[typed] lista escrita
  }{ $has_sheet ->
    [yes] , hoja «{ $sheet }»
   *[no] {""}
  }{ $has_encoding ->
    [yes] {" "}en { $encoding }
   *[no] {""}
  }{ $has_separator ->
    [yes] , con { own-separator } como separador
   *[no] {""}
  }, { $one_column ->
    [yes] columna { $front }
   *[no] columnas { $front } y { $back }
  }.
quoted-pair = «{ $front }» / «{ $back }»
quoted = «{ $text }»
notice-guessed-encoding = No indica su codificación, así que se leyó como { $encoding }.
notice-other-encoding = En { $encoding } diría «{ $text }».
notice-damaged-letters = Línea { $line }: una letra dañada aparece como �.
notice-could-be-one-column = También podría ser una sola columna de palabras.
notice-other-separator = Las filas también podrían separarse por { own-separator }.
notice-one-column = Se leyó como una sola columna, así que las dos cartas de cada pareja son iguales.
notice-padding = Se quitó «{ $mark }» del final de las filas.
notice-other-sheet = No se usó la hoja «{ $sheet }».
notice-note-column = Línea { $line }: desde aquí, la columna { $column } («{ $text }») se toma como nota.
notice-other-column = Línea { $line }: desde aquí se omite la columna { $column } («{ $text }»).
notice-header = Línea { $line }: se omitió el encabezado { $row }.
notice-maybe-header = Línea { $line }: «{ $text }» se tomó como pareja, aunque puede ser un encabezado.
notice-title = Línea { $line }: se omitió el título «{ $text }».
notice-comment = Línea { $line }: se omitió «{ $text }» por ser un comentario.
notice-incomplete = Línea { $line }: se omitió «{ $text }», porque le falta una cara.
notice-too-long = Línea { $line }: se omitió «{ $text }», que tiene más de { $most } caracteres.
notice-joined = Línea { $line }: «{ $text }» se unió a la cara anterior.
notice-other-mark = Línea { $line }: «{ $text }» se separó por un signo distinto al del resto.
notice-stray-quote = Línea { $line }: unas comillas que no se cierran quedan como texto.
notice-shared-face = Línea { $line }: se quitó { $row }, que comparte una cara con la línea { $earlier }.
notice-spare-separator = Línea { $line }: se leyó «{ $text }», aunque podría separarse por otro sitio.
notice-markup = Línea { $line }: se mantuvo el HTML de «{ $text }». Para quitarlo, pon #html:true en la primera línea.
notice-hidden-row = Línea { $line }: se omitió una fila oculta.
notice-hidden-rows = Línea { $line }: se omitió la primera de { $count } filas ocultas.
notice-hidden-column = No se usó la columna oculta { $column }.
notice-media = { $count ->
    [one] Se dejó fuera una imagen o un sonido.
   *[other] Se dejaron fuera { $count } imágenes y sonidos.
  }
notice-more = Y { $count } más por el estilo.
flaw-raised = Línea { $line }: los superíndices o subíndices de «{ $text }» van entre paréntesis.
flaw-struck = Línea { $line }: se mantuvo el texto tachado de «{ $text }».
flaw-mathematics = Línea { $line }: la fórmula de «{ $text }» aparece como texto simple.
flaw-number-format = Línea { $line }: «{ $text }» puede verse distinto en la hoja de cálculo.
flaw-symbol = Línea { $line }: en «{ $text }» falta un símbolo o una imagen.
flaw-no-value = Línea { $line }: se omitió «{ $text }», una fórmula sin valor guardado. Abre el archivo en una hoja de cálculo y guárdalo.
flaw-formula-error = Línea { $line }: se omitió el error «{ $text }».
flaw-occlusion = Línea { $line }: se omitió una nota que tapa partes de una imagen.
remedy-split = Separar las filas
remedy-use = Usar
remedy-keep = Conservar
remedy-skip = Omitir
remedy-keep-both = Conservar ambas
remedy-other = Leer así

## Why a file gives no list

list-too-large = es demasiado grande. El límite es 16 MiB
list-too-much = es demasiado grande al descomprimirlo. Copia las filas que necesites en un archivo nuevo
list-unreadable = no se puede leer
list-damaged-workbook = es una hoja de cálculo dañada. Ábrela en su programa y guárdala de nuevo
list-damaged-document = es un documento dañado. Ábrelo en un procesador de textos y guárdalo de nuevo
list-damaged-package = es un paquete de Anki dañado. Expórtalo otra vez desde Anki
list-encrypted = está cifrado. Ábrelo en su programa y guárdalo sin contraseña
list-database = es una base de datos. Si es de Anki, exporta desde allí un paquete o las notas como texto
list-none = no es un archivo de texto ni una hoja de cálculo con una lista. Copia la lista en una hoja de cálculo y guárdala como «CSV UTF-8»
list-bad-text = la línea { $line } no es { $encoding } válido. Guárdalo como «CSV UTF-8»
list-bad-json = la línea { $line } no es JSON válido. Mira si ahí falta o sobra una coma, unas comillas o un corchete
list-no-such-sheet = no tiene esa hoja, solo { $sheets }
list-no-pairs = no contiene parejas. Cada fila necesita una o dos celdas, como en perro,dog
file-pdf = es un PDF. Selecciona la lista, cópiala y pégala en un archivo de texto
file-old-document = es un documento en un formato antiguo. Ábrelo en un procesador de textos y guárdalo como .docx u .odt
file-rare-workbook = es una hoja de cálculo en un formato poco común. Ábrela en su programa y guárdala como .xlsx u .ods
file-iwork = es de Pages, Numbers o Keynote. Expórtalo desde allí a Word o Excel
file-presentation = es una presentación. Copia la lista de las diapositivas y pégala en un archivo de texto
file-book = es un libro electrónico. Copia la lista y pégala en un archivo de texto
file-web-page = es una página web sin tablas. Ábrela, copia la lista y pégala en un archivo de texto
file-kvtml = es una lista KVTML. Ábrela en Parley o KWordQuiz y expórtala como CSV
file-xml = es XML. Ábrelo en el programa que lo creó y exporta la lista como CSV
file-h5p = es una actividad de H5P. Ábrela en su editor y copia las palabras en una hoja de cálculo
file-google = es un acceso directo a Google Drive. Ábrelo y descarga el archivo como Word o Excel
file-picture = es una imagen. Si muestra una lista, escribe las palabras en un archivo de texto
file-sound = es un sonido, no una lista. Escribe sus palabras en un archivo de texto
file-video = es un vídeo, no una lista. Escribe sus palabras en un archivo de texto
file-archive = es un archivo comprimido. Descomprímelo y elige la lista que contiene
file-program = es un programa, no una lista. Elige el archivo con las palabras
file-utf32 = es texto en UTF-32. Ábrelo en un editor y guárdalo como UTF-8
file-game = es una partida, un historial o una copia de seguridad de este juego. Elige la lista con la que se jugó
zip-damaged = no se puede descomprimir
zip-encrypted = necesita una contraseña
zip-too-large = es demasiado grande al descomprimirlo
option-columns = indica dos números de columna a partir de 1, por ejemplo 1,3
option-separator = indica lo que hay entre las caras, por ejemplo = o tab, o none si no hay nada. Las comillas no sirven
option-encoding = indica un nombre como utf-8, windows-1252, iso-8859-2, koi8-r, macintosh o shift_jis
option-language = indica el código de un idioma, por ejemplo en o de

## The themes' pictures

picture-1f436 = perro
picture-1f438 = rana
picture-1f437 = cerdo
picture-1f41f = pez
picture-1f98b = mariposa
picture-1f418 = elefante
picture-1f980 = cangrejo
picture-1f427 = pingüino
picture-1f981 = león
picture-1f422 = tortuga
picture-1f41d = abeja
picture-1f419 = pulpo
picture-1f989 = búho
picture-1f40c = caracol
picture-1f992 = jirafa
picture-1f433 = ballena
picture-1f41e = mariquita
picture-1f993 = cebra
picture-1f40d = serpiente
picture-1f413 = gallo
picture-1f430 = conejo
picture-1f42b = camello
picture-1f987 = murciélago
picture-1f404 = vaca
picture-1f412 = mono
picture-1f986 = pato
picture-1f40a = cocodrilo
picture-1f994 = erizo
picture-1f98a = zorro
picture-1f43c = panda
picture-1f99a = pavo real
picture-1f411 = oveja
picture-1f40e = caballo
picture-1f998 = canguro
picture-1f99c = loro
picture-1f41b = oruga
picture-1f431 = gato
picture-1f988 = tiburón
picture-1f9a2 = cisne
picture-1f401 = ratón
picture-1f98c = ciervo
picture-1f41c = hormiga
picture-1f428 = koala
picture-1f98f = rinoceronte
picture-1f990 = camarón
picture-1f995 = dinosaurio
picture-1f42f = tigre
picture-1f985 = águila
picture-1f410 = cabra
picture-1f984 = unicornio
picture-1f34e = manzana
picture-1f34c = plátano
picture-1f347 = uvas
picture-1f353 = fresa
picture-1f349 = sandía
picture-1f352 = cerezas
picture-1f34d = piña
picture-1f34b = limón
picture-1f95d = kiwi
picture-1f955 = zanahoria
picture-1f33d = maíz
picture-1f966 = brócoli
picture-1f346 = berenjena
picture-1f951 = aguacate
picture-1f9c0 = queso
picture-1f968 = pretzel
picture-1f950 = cruasán
picture-1f35e = pan
picture-1f355 = pizza
picture-1f354 = hamburguesa
picture-1f35f = patatas fritas
picture-1f32d = perrito caliente
picture-1f35d = espaguetis
picture-1f373 = huevo frito
picture-1f37f = palomitas
picture-1f366 = helado
picture-1f369 = rosquilla
picture-1f36a = galleta
picture-1f382 = pastel
picture-1f36d = piruleta
picture-1f36b = chocolate
picture-1f95b = leche
picture-1f697 = coche
picture-1f68c = autobús
picture-1f692 = camión de bomberos
picture-1f691 = ambulancia
picture-1f693 = coche de policía
picture-1f695 = taxi
picture-1f69c = tractor
picture-1f69a = camión
picture-1f6b2 = bicicleta
picture-1f6f4 = patinete
picture-1f6f5 = moto
picture-1f682 = tren
picture-1f681 = helicóptero
picture-1f680 = cohete
picture-26f5 = velero
picture-1f6a2 = barco
picture-1f6f8 = platillo volante
picture-1f6a0 = teleférico
picture-1f991 = calamar
picture-1f99e = langosta
picture-1f421 = pez globo
picture-1f420 = pez tropical
picture-1f42c = delfín
picture-1f41a = caracola
picture-1f30a = ola
picture-2693 = ancla
picture-1f334 = palmera
picture-1f9dc = sirena
picture-1f534 = círculo
picture-1f7e6 = cuadrado
picture-1f53a = triángulo
picture-2b50 = estrella
picture-1f536 = rombo
picture-1f49a = corazón
picture-1f319 = luna
picture-2795 = signo más
picture-274c = aspa
picture-2b55 = aro
picture-1f4a7 = gota
picture-26a1 = rayo
picture-1f300 = espiral
picture-2753 = interrogación
picture-27b0 = lazo
picture-1f4a0 = flor
picture-1f532 = marco
picture-1f3b5 = nota musical
picture-1f9f8 = osito
picture-1f388 = globo
picture-1fa81 = cometa
picture-1fa80 = yoyó
picture-1f9e9 = pieza de rompecabezas
picture-1f3b2 = dado
picture-26bd = balón de fútbol
picture-1f3c0 = balón de baloncesto
picture-1f941 = tambor
picture-1f3ba = trompeta
picture-1f3b8 = guitarra
picture-1f3a8 = pinturas
picture-1f381 = regalo
picture-1f6f9 = monopatín
picture-1f3a0 = carrusel
picture-1f3d3 = pimpón
picture-1f451 = corona
picture-1f3af = diana
picture-1f33b = girasol
picture-1f337 = tulipán
picture-1f339 = rosa
picture-1f338 = flor de cerezo
picture-1f333 = árbol
picture-1f335 = cactus
picture-1f340 = trébol
picture-1f341 = hoja
picture-1f344 = seta
picture-1f330 = castaña
picture-1f308 = arcoíris
picture-1f31e = sol
picture-1f3e1 = casa
