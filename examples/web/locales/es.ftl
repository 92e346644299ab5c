### Model-translated from en.ftl, which has the notes. No native speaker has checked it.
### The glossary is in the library's file of the same name.

## When the game cannot run

no-scripts-title = Este juego no funciona aquí
no-scripts-why = Lo estás viendo en una vista previa, o en un navegador con JavaScript desactivado.
no-scripts-computer = En un ordenador, descarga este archivo y ábrelo desde tus descargas.
no-scripts-phone = En un iPad o un teléfono, puede que un archivo así no funcione. Pide a tu profe un enlace al juego, o que lo ponga en la plataforma de tu escuela como paquete SCORM.
start-failed = El juego no pudo empezar. Necesita Chrome 115, Firefox 121 o Safari 16.4, y este archivo completo.
crashed = Algo salió mal. Tu partida está guardada: recarga la página para seguir.

## Labels that several screens have

own-files = { $files ->
    [one] { $files } archivo
   *[other] { $files } archivos
  }
own-stars = { $stars ->
    [one] { $stars } estrella
   *[other] { $stars } estrellas
  }
own-pictures = { $pictures ->
    [one] { $pictures } imagen
   *[other] { $pictures } imágenes
  }
own-sounds = { $sounds ->
    [one] { $sounds } sonido
   *[other] { $sounds } sonidos
  }
own-media = { $media ->
    [pictures] { own-pictures }
    [sounds] { own-sounds }
   *[both] { own-pictures } y { own-sounds }
  }
brand = Memory
count-pairs = { own-pairs }
count-turns = { own-turns }
count-hints = { own-hints }
count-stars = { own-stars }
count-wins = { $wins ->
    [one] { $wins } victoria
   *[other] { $wins } victorias
  }
part-of = { $part } de { $all }
size = { $rows } × { $columns }
and-more = { $count } más
close = Cerrar
cancel = Cancelar
undo = Deshacer
start = Empezar
print = Imprimir
you = Tú
name = Nombre
your-name = Tu nombre
your-name-optional = Tu nombre, si quieres
no-name-yet = Aún sin nombre
title = Título
colour = Color
not-saved = Sin guardar
all-lists = Todas las listas
the-list = La lista
the-result = El resultado
study = Estudiar
a-game = Jugar
study-them = Estudiar
see-my-words = Mis palabras
hand-them-out = Repartir
download-csv = Descargar como CSV
download-backup = Descargar copia de seguridad
how-to-win = Cómo ganar
daily-deal = Partida del día
games-being-read = Un momento: se están leyendo tus partidas.
note-heard = Nota: { $note }
untitled-list = Lista sin título
untitled-report = Informe de la clase
untitled-report-numbered = Informe de la clase { $number }
untitled-pictures = Imágenes
untitled-sounds = Sonidos
untitled-cards = Mis cartas
untitled-text = Texto pegado
untitled-copy = { $title } (mi copia)
unnamed-file = Sin nombre
colour-name = { $colour ->
    [orange] Naranja
    [teal] Turquesa
    [pink] Rosa
    [blue] Azul
    [green] Verde
    [purple] Morado
    [brown] Marrón
    [red] Rojo
    [yellow] Amarillo
   *[indigo] Añil
  }
avatar-name = { $avatar ->
    [sunglasses] Gafas de sol
    [cowboy] Sombrero vaquero
    [party] Fiesta
    [glasses] Gafas
    [halo] Aureola
    [stars] Ojos de estrella
    [yum] Ñam
    [wizard] Mago
    [fairy] Hada
    [ghost] Fantasma
    [alien] Extraterrestre
    [rocket] Cohete
    [rainbow] Arcoíris
    [sunflower] Girasol
    [ball] Balón
   *[smile] Sonrisa
  }

## Around every screen

tab-play = Jugar
tab-new-game = Nuevo juego
tab-cards = Cartas
tab-progress = Progreso
who-playing = Juega:
who-unknown = ¿Quién?
who-change = Cambiar a { $name }
language = Idioma
language-of-browser = El del navegador
language-note = Las traducciones las hizo un modelo de IA. Ningún hablante nativo las ha revisado.
try-again = Reintentar
reading-files = Leyendo { own-files }…
show-as-text = Mostrar como texto
download-the-file = Descargar el archivo
close-message = Cerrar este mensaje
ask-give-up = ¿Abandonas esta partida?
ask-give-up-named = { $name }, ¿abandonas esta partida?
ask-give-up-study = Las parejas que ya has jugado siguen contando.
ask-give-up-yes = Sí, me rindo
ask-give-up-no = Seguir jugando
ask-erase = ¿Borrar para siempre: { $thing }?
ask-erase-all = ¿Borrar las { $count } cosas para siempre?
ask-erase-why = Esto no se puede deshacer.
ask-erase-yes = Sí, borrar
ask-erase-no = Conservar
ask-voice = ¿Usar voces en línea?
ask-voice-why = «{ $voice }» no está en este dispositivo. Tu navegador envía por internet cada palabra que dice a quien creó la voz. Será así en todas las listas sin voz aquí, hasta que lo desactives en la página de una lista.
ask-voice-yes = Sí, enviar las palabras
ask-voice-no = Seguir sin voz
ask-class = ¿Es otra clase?
ask-class-why = Ninguna de estas personas está aún en «{ $title }».
ask-class-new = Crear otro informe
ask-class-add = Añadirlas a ese
ask-scan = Escanea esto con la cámara
ask-who-hands-in = ¿Quién entrega?
ask-challenge = Reta a alguien
ask-copy-text = El texto
ask-copy-how = Copia este texto y guárdalo o envíalo. Si lo pegas en Cartas, se abre otra vez.
ask-copy-yes = Copiar

## What the page says of what was just done

bad-link = Este enlace no funciona: { $why }. Aquí tienes otra partida.
link-needs-list = Este enlace necesita una lista, y aún no tienes cartas propias. Añade algunas en Cartas.
damaged-link = Este enlace no funciona: sus cartas están cortadas, dañadas o son demasiadas. Pídelo otra vez. Aquí tienes otra partida.
list-has-no-pair = Esa lista aún no tiene parejas. Una pareja necesita anverso y reverso.
cannot-start = Esa partida no puede empezar: { $why }.
list-gone = La lista de esa partida está eliminada o vacía. Aquí tienes otra partida.
no-review = No hay repaso: { $why }.
files-left-out = Sin usar ({ $names }): { $why }.
bad-save = { $file }: { $why }.
bad-list = No se puede usar { $file }: { $why }.
bad-text = No se puede usar el texto: { $why }.
unknown-lines = { $file } no es un historial ni una copia de seguridad. Si lo guardó un editor, usa el archivo tal como se descargó.
one-picture-a-face = En una cara cabe una imagen. Las demás se añadieron a la lista.
sounds-placed = Las palabras de esta lista tienen { own-sounds } más.
sounds-placed-new = Hay { own-sounds } más. Estos nombres no estaban en la lista y son parejas nuevas al final: { $names }.
microphone-not-offered = Este navegador no ofrece micrófono aquí. Abre la página como archivo o en una dirección https, o elige un archivo de sonido.
microphone-refused = No se permitió el micrófono. Permítelo en los ajustes del navegador para esta página, o elige un archivo de sonido.
microphone-missing = No se encontró ningún micrófono, o lo está usando otro programa.
microphone-silent = No se oyó nada. Revisa el micrófono y vuelve a intentarlo.
prompt-left-out = Se dejó fuera «{ $text }», que aparece junto a varias imágenes.
media-left-out = Sin usar: { own-media }. Motivo: ausencia en el archivo, tipo no admitido por este navegador o falta de espacio en la página.
no-cards-in-page = { $file } es una copia de esta página sin cartas.
newer-backup = Esa copia de seguridad es de una versión más nueva de esta página. Ábrela allí.
too-much-for-link = Estas cartas no caben en un enlace. Descarga un paquete SCORM o una copia de la página.
too-much-for-handout = Estas cartas son demasiadas para repartirlas de una vez. Caben 2000 imágenes y 2000 sonidos, y 35 MB en total. Haz una lista más pequeña.
link-copied = Enlace copiado. Ahora pégalo en un mensaje.
drop-undone = Esos archivos no se guardaron. Puedes arrastrarlos otra vez.
nothing-to-hand-in = Termina primero una ronda. Así tendrás algo que entregar.
shared = Tus resultados están en la aplicación que elegiste. Comprueba que le llegan a tu profe.
not-shared = No se entregó nada.
results-saved = Ahora dale a tu profe el archivo «{ $file }». Está en tus descargas.
only-backups = Esta página tiene sus propias cartas. El único archivo que acepta es una copia de seguridad.
not-kept = Esta partida es demasiado larga para guardarla.
joined = Hay { own-games } más.
joined-people = Hay { own-games } más, de { $names }.
nothing-to-join = Todas esas partidas ya estaban aquí.
finished-before = Esta partida ya se terminó, y cuenta una sola vez.
game-waits = Esta es otra partida. Para seguir con la que compartes, vuelve a elegir a quien la empezó.
game-waits-named = Esta es otra partida. Para seguir con la que compartes, vuelve a elegir a { $name }.
restored = Recuperado: { $people ->
    [one] { $people } persona
   *[other] { $people } personas
  }, { $lists ->
    [one] { $lists } lista
   *[other] { $lists } listas
  } y { own-games }.
restored-reports = En Progreso hay { $reports ->
    [one] { $reports } informe
   *[other] { $reports } informes
  } de esa copia.
restored-deleted = Hay más en la Papelera, al final de Cartas.
restored-damaged = La copia de seguridad está dañada o cortada, y no se { $parts ->
    [one] pudo leer { $parts } parte
   *[other] pudieron leer { $parts } partes
  }.
copied = Ahora estás cambiando tu propia copia, «{ $title }».
lost-changes = El almacenamiento de este navegador estaba bloqueado o lleno, y se perdieron algunos de tus últimos cambios.
unread-storage = Esta página no puede leer parte de lo que hay guardado aquí. Se queda como está.
in-a-frame = Si no se guardó ningún archivo, el sitio que contiene esta página no permite descargas. Ábrela en su propia pestaña.
warning-unstored = Sin guardar: el almacenamiento de este navegador está bloqueado o lleno. Puedes seguir jugando, pero descarga una copia de seguridad antes de cerrar la página.
warning-partly-read = El almacenamiento de este navegador no respondió, así que pueden faltar listas y partidas aquí y en las descargas. Recarga la página.
warning-unsent = La plataforma de tu escuela no recibió tus resultados. Siguen en este dispositivo: vuelve a intentarlo o pulsa Entregar.
warning-missing-media = Sin guardar en «{ $title }»: { own-media }. Añade otra vez los mismos archivos o quita esas parejas.

## Reasons

why-too-large = demasiado grande
why-no-file = no es un archivo que se pueda leer. Si es una carpeta, arrastra sus archivos
why-picture = este navegador no puede leer una imagen así
why-heic = este navegador no puede leer fotos HEIC. Expórtalas como JPEG
why-video = una carta no puede mostrar un vídeo
why-sound = está dañado, o es un sonido que este navegador no puede reproducir
why-long-sound = demasiado largo para una carta, que admite 45 segundos o 2 MB de MP3
why-zip = es un .zip dañado, o está dentro de otro. Descárgalo otra vez, o descomprímelo y arrastra sus archivos
why-locked = necesita una contraseña. Descomprime el .zip y arrastra sus archivos
why-too-many-files = el .zip tiene demasiados archivos, y no se leyó este ni los siguientes
why-crashed = está dañado o es demasiado grande. Ábrelo en su programa y guárdalo de nuevo
why-no-reader = esta copia de la página no está completa. Recárgala o consíguela otra vez
why-handout = es el propio juego, sin resultados. Los resultados salen del botón Entregar
why-backup = es la copia de seguridad de todo un dispositivo. Los resultados salen del botón Entregar
why-empty = está vacío
why-no-results = no tiene resultados, o está dañado

## Deleted things

thing-person = { $name }, con sus partidas
thing-unnamed-person = una persona sin nombre, con sus partidas
thing-list = la lista «{ $title }»
thing-empty-pair = una pareja vacía
thing-pair = la pareja «{ $pair }» de «{ $title }»
thing-picture = la imagen «{ $name }» de «{ $title }»
thing-sound = el sonido «{ $name }» de «{ $title }»
thing-round = una partida de { $rows } × { $columns } sin terminar
thing-report = el informe «{ $title }»
thing-join = { own-games } de { $names }
thing-gone = algo que ya no está
deleted = A la papelera: { $thing }.
removed = Has quitado: { $thing }.
brought-back = Has recuperado: { $thing }.
bin = Papelera
bin-counted = Papelera ({ $count })
bin-empty = Aquí no hay nada. Lo que eliminas espera aquí hasta que lo borres para siempre.
bin-about = Esto espera aquí hasta que lo borres para siempre.
bin-erase-all = Borrar todo para siempre
bin-restore = Recuperar
bin-restore-thing = Recuperar: { $thing }
bin-erase = Borrar
bin-erase-thing = Borrar: { $thing }
keep = Ponlo a salvo
keep-about = Las personas, las listas y las partidas se quedan en este navegador. Una copia de seguridad es un archivo con todo, para guardarlo o llevarlo a otro dispositivo.
keep-restore = Restaurar copia de seguridad

## The board

caption-preview = ¡Fíjate bien!
caption-find = Busca las parejas
caption-second = ¿Dónde está la otra?
caption-match = ¡Pareja!
caption-miss = No son pareja
caption-turn = Juega { $name }
caption-again = ¡Pareja! Sigue { $name }
aside-pair = Esta carta forma una pareja.
aside-mate = Aquí está la otra.
aside-unseen = Prueba una carta que nadie haya visto.
aside-show-no-more = Destapa una carta ya vista, y no reveles nada.
aside-pass-to-end = Pasa, y la partida termina así.
aside-pass = Pasa: una carta nueva revelaría demasiado.
aside-found = Esa pareja ya salió. Elige otra carta.
aside-same-card = Ahora elige otra carta.
aside-wait = Espera, juega { $name }.
aside-passed = { $name } pasa.
aside-no-pass = Para pasar hacen falta dos cartas ya vistas que no sean pareja.
aside-listened = Elígela otra vez si es esa.
heard-new-game = Partida nueva.
heard-keys = En el tablero, las flechas van de carta en carta, e Intro o Espacio destapa una.
heard-timed-preview = Todas las cartas están boca arriba un momento.
heard-preview = Todas las cartas están boca arriba para que las mires. Elige ¡Ya! para taparlas.
heard-open = Todas las cartas se quedan boca arriba.
heard-game = Memory. { $rules }
heard-study = Estudio. { $rules }
the-board = El tablero
card-label = Columna { $column }, fila { $row }: { $state ->
    [down] boca abajo
    [seen] boca abajo, ya vista
   *[up] { $card }
  }{ $numbered ->
    [yes] , número { $number }
   *[no] {""}
  }
card-seen = vista
a-sound = un sonido
hear-it = Escuchar
wait-title = Un momento
wait-text = Se están leyendo tus partidas.
occasion-practice = Práctica: no cuenta como récord
occasion-earlier = La partida de otro día
occasion-rival = Supera a { $name }: { $result }
occasion-challenge = Marca a superar: { $result }
to-win = Para ganar:
to-win-at-least = Para ganar, al menos:
to-win-pair = La pareja
to-win-unseen = Carta nueva
to-win-seen = Carta vista
seat-found = { $found } de { own-pairs }
seat-helped = tiene ayuda
unmute = Activar el sonido
mute = Silenciar
full-screen = Pantalla completa
leave-full-screen = Salir de pantalla completa
play-ready = ¡Ya!
play-go-on = Seguir
play-hint = Pista
play-pass = Pasar
play-stop = Parar
play-give-up = Me rindo
play-stop-practice = Parar la práctica
play-challenge = Retar
review = Repaso

## The end of a game

end-record = ¡Nuevo récord!
end-your-stars = Ganas { own-stars }.
end-stars = { $name } gana { own-stars }.
end-to-beat = La marca a superar era de { $result }.
end-tie = ¡Empate!
end-you-beat = ¡Superaste a { $name }!
end-you-win = ¡Ganaste!
end-rival-wins = ¡Gana { $name }!
end-friend-wins = ¡Gana tu rival!
end-friend = Tu rival
end-no-result = Sin resultado
end-hinted = Sin pistas podrían ser tres.
end-nothing-forgotten = ¡No olvidaste nada!
end-three-stars = ¡Qué memoria!
end-two-stars = ¡Buena memoria!
end-one-star = Recuerda más cartas para ganar más estrellas.
end-back-to-review = Volver al repaso
end-again = Otra vez
end-bigger = Prueba { $rows } × { $columns }
stars-earned = { $earned } de 3 estrellas
stars-about = Una partida da hasta tres, por recordar dónde estaban las cartas. La mala suerte no quita ninguna.
challenge-about = La otra persona recibe las mismas cartas en los mismos sitios, y luego ve los dos resultados.
challenge-too-much = Estas cartas no caben en un enlace. Envía una copia de la página.
challenge-not-hosted = Esta página es un archivo de tu dispositivo, así que su enlace solo se abre aquí. A quien esté en otro sitio, envíale una copia de la página.
challenge-link = El enlace
challenge-copy = Copiar el enlace
challenge-download = Descargar una copia

## The review

look-practise = Jugar desde aquí
look-next-slip = Siguiente fallo
look-done = Terminar
look-takes-back = Al seguir jugando se deshace esta jugada.
look-before-first = Antes de la primera carta.
look-turn = Turno { $turn }.
look-turn-at = Turno { $turn }, { $place }.
look-better-at = Había una carta mejor en { $place }.
look-seen = Ya vista
look-the-slip = El fallo
look-better = Una carta mejor
look-flip = Jugada
look-previous = Jugada anterior
look-next = Jugada siguiente
look-turns = Turnos esperados en total
look-chance = Probabilidad de que gane { $name }
look-before = Antes
look-slip = Fallo
look-bots-slip = Fallo rival
look-luck = Suerte
look-after = Después
look-none = nada
look-whole = Toda la partida
look-tests = Pruebas de memoria superadas: { $passed } de { $tests }.
look-tests-named = Pruebas de memoria que superó { $name }: { $passed } de { $tests }.
look-tests-about = Para las estrellas, cada olvido es una prueba fallada. Una pareja con pista y la última pareja no son pruebas.
look-chart-turns = Turnos esperados en total: cuantos menos, mejor. Los tramos rojos gruesos son fallos, y lo demás es suerte.
look-chart-chance = La probabilidad de ganar. Los tramos rojos gruesos son fallos.
look-chart-pairs = Parejas encontradas. Los puntos marcan fallos.

## How to win

win-about = Cada carta que destapas ayuda también a tu rival. Cuando dos recuerdan bien, gana quien enseña menos en el momento justo.
win-count = Cuenta las parejas ocultas
win-count-how = Una pareja está oculta mientras nadie ha visto ninguna de sus cartas. Antes de cada turno, a las parejas que quedan réstales las cartas que conoces.
win-count-example = Si quedan 7 parejas y conoces 3 cartas, hay 4 parejas ocultas. Es un número par.
win-take = Llévate cada pareja que conozcas
win-take-why = Esto va antes que las otras reglas, también a mitad de turno.
win-even = ¿Par? Una carta nueva y luego una vista
win-even-why = Una segunda carta nueva ayudaría más a tu rival que a ti. En el primer turno no hay cartas vistas, así que destapa dos nuevas.
win-odd = ¿Impar? Dos cartas nuevas
win-odd-why = Juega como todo el mundo.
win-one = ¿Solo una? Pasa, salvo que vayas perdiendo
win-one-why = Quien destape ahora una carta nueva seguramente regalará todo lo demás. Si nadie deja de pasar, la partida termina con este marcador. Así que, si vas perdiendo, arriésgate.
win-card-new = nueva
win-card-seen = vista
win-card-pair = pareja
win-proof = Hasta dónde te lleva
win-proof-figures = Contra el robot perfecto en 4 × 4, quien no olvida nada y solo se lleva parejas suma 38 puntos en 100 partidas. Con las cuatro reglas son 50, y nadie puede esperar más.
win-proof-method = Una victoria es un punto, y un empate, medio. Sale de 100 000 partidas simuladas, en las que una pareja daba otro turno. Si olvidas cartas, practica eso primero.
win-play = Jugar contra el robot perfecto

## New game

new-faces = Qué muestran
theme-numbers = Números
theme-letters = Letras
theme-animals = Animales
theme-food = Comida
theme-vehicles = Vehículos
theme-sea = Mar
theme-shapes = Formas
theme-toys = Juguetes
theme-garden = Jardín
new-aloud = Decir cada carta en voz alta
new-aloud-off = No
new-aloud-on = Sí
new-purpose = Para qué
new-size = Cuántas
new-size-all = { $rows } × { $columns }, todas ({ $pairs })
new-rules = Reglas
new-sight = Las cartas
new-hidden = Boca abajo
new-preview = Un vistazo antes
new-open = Boca arriba
new-after-match = Tras una pareja
new-go-again = Se repite
new-next-player = Cambia el turno
new-delay = Un fallo se ve
new-moment = Un momento
new-four-seconds = 4 segundos
new-until-asked = Hasta que yo siga
new-backs = Para nombrar una carta
new-plain = Sin números
new-numbered = Con números
new-left = Partidas a medias
new-left-game = { $rows } × { $columns }: { $score }
new-left-list = { $title }, { $rows } × { $columns }: { $score }
new-resume = Seguir
new-delete = Eliminar
new-download = Descargar esta partida
new-open-save = Abrir una partida guardada
seats = Quién juega
seats-learner = Quién estudia
seats-other-learner = Si es otra persona, toca la imagen de arriba.
seats-add-person = + Persona
seats-add-bot = + Robot
seats-player = Puesto { $number }
seats-name = Nombre del puesto { $number }
seats-remove = Quitar el puesto { $number }
seats-colour = Color del puesto { $number }
seats-help = Ayuda
seats-help-for = Ayuda para el puesto { $number }
seats-help-about = Con ayuda, la otra carta de la pareja se mueve si ya se ha visto. Cuenta como pista.
seats-someone-new = Otra persona
seats-even-bot = Robot: a tu nivel
seats-recall-bot = Robot: ajustable
seats-level-bot = Robot: { $level }
seats-recall = Memoria { $recall }

## People

people = ¿Quién juega?
people-edit = Editar
people-edit-named = Editar: { $name }
people-add = Añadir a alguien
people-games-stay = Las partidas que has jugado hasta ahora siguen siendo tuyas.
people-back = Volver al juego
people-everyone = Todo el mundo
people-looks = Nombre e imagen
people-picture = Imagen
people-delete = Eliminar a esta persona
people-start = Empezar a jugar
people-play-as = Jugar como { $name }

## Study

meet-count = Pareja nueva { $number } de { $all }
meet-heard = Pareja nueva { $number } de { $all }: { $front } va con { $back }.
meet-hear-again = Escuchar otra vez
meet-hear = Escuchar el sonido
meet-next = Seguir
meet-back = Atrás
meet-skip = Saltar
meet-skip-why = Estas ya me las sé
study-correction = Estas dos van juntas
study-day-done = ¡Por hoy, ya está!
study-more = Aún queda algo
study-all-right = ¡Todo bien!
study-round-done = Ronda terminada
study-round-stopped = Ronda interrumpida
study-known = { $pairs ->
    [one] { $pairs } aprendida
   *[other] { $pairs } aprendidas
  }
study-learning = { $pairs } en práctica
study-new = { $pairs ->
    [one] { $pairs } nueva
   *[other] { $pairs } nuevas
  }
study-missed = Fallos
study-keep-going = Seguir
study-next-round = Otra ronda
words-game = El juego
words-about = Una pareja está aprendida cuando la encuentras sin haberla visto justo antes. Se olvida si la dejas demasiado tiempo.
words-hardest = Las más difíciles
words-missed = fallada en { $missed } de { own-rounds }
words-learning = En práctica ({ $pairs })
words-known = Aprendidas ({ $pairs })
words-new = Nuevas ({ $pairs })
words-cut = Estas son las { $count } primeras.
words-new-a-day = Parejas nuevas al día

## Voices

silence-no-language = Para oír las palabras, indica en qué idioma está cada lado de la lista.
silence-no-voice = No se oye en { $language }: este dispositivo no tiene esa voz.
silence-neither = Este dispositivo no tiene voz en { $language } ni en { $other }, así que no puede decir las palabras.
silence-online = No se oye en { $language }: este dispositivo solo tiene esa voz en línea.
silence-failed = No se oye en { $language }: la voz no funcionó.
voice-use = Usarla…
voice-online = Una voz en línea dice estas palabras.
voice-stop = Dejar de usarla
by-ear = Jugar de oído
by-ear-off = No
by-ear-fronts = Oír los anversos
by-ear-backs = Oír los reversos
by-ear-about = Esas cartas no muestran palabras hasta que se encuentran, o hasta que se corrige un fallo al estudiar. La que no se puede oír conserva sus palabras.

## Lists

shelf = Tus listas
shelf-new = Una lista nueva
shelf-paste = Escribe o pega una lista, con una pareja por línea
shelf-example =
    perro - dog
    gato - cat
shelf-file = Elegir un archivo
shelf-pictures = Elegir imágenes
shelf-empty = Crear una lista vacía
shelf-drop = O arrástralos a esta página: Excel, Word, CSV, Anki, Quizlet, Markdown, imágenes o sonidos. Se leen en tu dispositivo y no se suben a internet.
shelf-add = Añadir estas
shelf-make = Crear la lista
shelf-languages = { $front } – { $back }
shelf-done = hecho por hoy
shelf-left = { $pairs } para hoy
shelf-guest = Te la han enviado
shelf-part = { $title } ({ own-pairs })
edit-guest = Esta lista llegó con un enlace o una tarea. Si la cambias, se crea una copia tuya.
edit-play = Jugar
edit-delete = Eliminar esta lista
edit-title = Ponle un título
edit-no-language = Sin indicar
edit-fronts-in = Anversos en
edit-backs-in = Reversos en
edit-match = Cada imagen va con
edit-same-picture = La misma imagen
edit-file-name = El nombre de su archivo
edit-case = Las palabras que solo cambian en las mayúsculas son
edit-case-same = Iguales
edit-case-different = Distintas
edit-find = Buscar una palabra
edit-add = Añadir a esta lista
edit-paste = Escribe o pega más parejas
edit-add-file = Añadir un archivo
edit-add-pictures = Añadir imágenes
edit-drop = Un archivo que sueltes aquí se une a esta lista, y una imagen o un sonido que sueltes en una cara se queda en ella. Los sonidos como perro.mp3 encuentran su palabra.
rows = Las parejas
rows-shared = La pareja { $number } también tiene una de estas caras, así que esta solo sale al estudiar.
rows-incomplete = Necesita anverso y reverso para jugar.
rows-more = Mostrar más ({ $count })
rows-add = Añadir una pareja
rows-none-found = Ninguna pareja tiene esa palabra.
rows-note-for = Nota para la pareja { $number }
rows-note = Nota de la pareja { $number }
rows-note-example = Pronunciación o ejemplo
rows-sounds = Sonidos de la pareja { $number }
rows-remove = Quitar la pareja { $number }
rows-words = Palabras, si quieres
rows-front = Anverso
rows-back = Reverso
own-side = { $side ->
    [front] anverso
   *[back] reverso
  } de la pareja { $number }
rows-face = { $side ->
    [front] Anverso
   *[back] Reverso
  } de la pareja { $number }
rows-add-picture = Añadir una imagen
rows-picture-for = Imagen para el { own-side }
rows-remove-picture = Quitar la imagen «{ $name }»
rows-remove-picture-from = Quitar la imagen «{ $name }» del { own-side }
rows-play-sound = Reproducir el sonido del { own-side }
rows-remove-sound = Quitar el sonido del { own-side }
rows-speak = { rows-face }: habla ahora
rows-wait = { rows-face }: esperando al micrófono
rows-record = Grabar
rows-stop = Parar
rows-listen = Escuchar
rows-sound-file = Archivo de sonido
read-file = { $file } dio { own-pairs }.
read-text = El texto dio { own-pairs }.
read-shared-face = La línea { $line } tiene una cara que también está en la línea { $earlier }.
read-close = Cerrar estos avisos
read-sheet = Hoja
read-more = { $notes ->
    [one] { $notes } aviso
   *[other] { $notes } avisos
  } más
read-another-way = Leer de otra forma
read-first-row = La primera fila
read-guess = Detectar
read-header = Es un encabezado
read-pair = Es una pareja
read-columns = Columnas
read-separator = Separador
read-separator-example = = o tab
read-encoding = Codificación
read-guess-again = Detectar otra vez

## Handing out

out = Repartir { $title }
out-no-pair = Esta lista aún no tiene parejas. Una pareja necesita anverso y reverso.
out-opens-as = Se abren para
out-pairs = Parejas por partida
out-language = Idioma de la página
out-own-language = El de cada estudiante
out-game-about = Las cartas están boca abajo. Ves quién ha jugado, pero no qué palabras sabe.
out-nothing-new = Sin parejas nuevas al día, quien aún no tenga esta lista no tendrá nada que hacer.
out-study-about = Tus estudiantes ven las palabras y luego las emparejan. Una palabra cuenta como aprendida cuando la encuentran otro día, así que dales dos días o más.
out-preview = Ver como estudiante
out-any-device = Para cualquier dispositivo, también iPad.
out-platform = En la plataforma de tu escuela
out-platform-game = Añade el .zip a Moodle, Canvas o similar como actividad SCORM. Te dirá automáticamente quién ha jugado todas las parejas.
out-platform-study = Añade el .zip a Moodle, Canvas o similar como actividad SCORM. Te dirá automáticamente quién ha jugado todas las parejas y cuánto sabe cada estudiante.
out-scorm = Descargar un paquete SCORM
out-link = Con un enlace o un código QR
out-link-how = Tus estudiantes pulsan Entregar y te envían un archivo.
out-link-make = Crear un enlace
out-link-not-here = Desde aquí no.
out-link-no-address = Esta página no tiene dirección web, así que nadie más podría abrir su enlace. Quien lleve la web de tu escuela puede ponerla allí.
out-link-field = El enlace, para pegarlo en un mensaje
out-code = El enlace como código QR
out-code-large = Ver el código en grande
out-code-too-long = Este enlace es demasiado largo para un código QR.
out-file = Como archivo
out-file-for = Solo para ordenadores.
out-file-how = Puede que no funcione en un iPad, un teléfono o la vista previa de una plataforma. Tus estudiantes pulsan Entregar y te envían un archivo.
out-file-download = Descargar una copia de la página
out-paper = En papel
out-paper-for = Para la mesa.
out-paper-how = Cartas para recortar, con dorso si quieres.
out-paper-print = Imprimir cartas
paper = Cartas para recortar
paper-backs = Dorsos
paper-blank = En blanco
paper-pattern = Con dibujo
paper-both-sides = Imprime a doble cara, girando por el borde largo. El dibujo evita que se transparenten las palabras.
paper-parts = Esta lista se imprime por partes
paper-part = Parejas { $first } a { $last }
paper-cut = Demasiado texto, que se corta con … ({ $cards ->
    [one] { $cards } carta
   *[other] { $cards } cartas
  }): { $names }.
paper-shared = Una cara que también tiene otra pareja, así que hay más de una respuesta correcta ({ own-pairs }): { $names }.
paper-sounds = Un sonido, del que en papel solo queda el nombre ({ own-pairs }): { $names }.

## The pupil's view

hand-in = Entregar
pupil-not-you = ¿No eres tú?
pupil-best = Mejor: { $score }
pupil-not-now = Ahora no
task-sent = Tu profe ya tiene tus resultados.
own-new-pairs = { $pairs ->
    [one] queda { $pairs } pareja nueva
   *[other] quedan { $pairs } parejas nuevas
  }
task-tomorrow = Juega mañana: { own-new-pairs }.
task-again = Juega otra vez: { own-new-pairs }.
task-file-ready = Tu archivo está listo. Dáselo a tu profe.
task-hand-in = Ahora pulsa Entregar.
task-study-hand-in = Une las parejas de hoy y pulsa Entregar.
task-game-hand-in = Busca todas las parejas y pulsa Entregar.
task-study = Une parejas hasta terminar lo de hoy.
task-game = Busca todas las parejas.
preview = Vista previa
preview-about = Así lo ven tus estudiantes. Aquí no se guarda nada.
preview-end = Salir de la vista previa

## Progress

progress-none = Aún no hay partidas. Termina una y aquí verás tus récords.
progress-recall = Memoria: { $recall } de 100
progress-words = Palabras
progress-words-of = Mis palabras de { $title }
progress-study = Estudiar { $title }
progress-history = Tu historial
progress-history-about = Un archivo con tus partidas, para otro dispositivo o para el programa.
progress-download = Descargar mi historial
progress-added = Partidas añadidas
progress-remove = Quitar
progress-remove-thing = Quitar: { $thing }
progress-class = Para una clase
progress-class-about = Arrastra a esta página los archivos que han entregado tus estudiantes, o un .zip con ellos, para ver el informe de la clase.
progress-open-histories = Abrir entregas
progress-another-class = Crear otra clase
progress-open = Abrir
progress-open-report = Abrir { $title }
hardest = Parejas más difíciles
hardest-table = Las parejas más difíciles
hardest-pair = Pareja
hardest-missed = Fallos
hardest-confused = Se confunde con

## A class's report

report-being-read = Un momento: se están leyendo las partidas.
report-add-files = Añadir más archivos
report-add-to-own = Añadir estas partidas a las mías
report-delete = Eliminar este informe
report-drop = Arrastra aquí los archivos de tus estudiantes, o un .zip con ellos.
report-files = Los archivos
report-read-in-full = { $files ->
    [one] { $files } archivo leído
   *[other] { $files } archivos leídos
  } por completo
report-undo-drop = Quitar estos archivos
receipt-left-out = Sin usar: { $why }.
receipt-no-round = No tiene ninguna ronda.
receipt-nothing-new = Nada nuevo: el informe ya tenía { own-rounds } de { $names }.
receipt-added = Aporta { own-rounds } de { $names }.
receipt-had-more = El informe ya tenía { $count } más.
receipt-bots = robots
receipt-renamed = En otro archivo, esta persona se llama { $name }. Si son dos, han jugado como una sola en un dispositivo compartido.
receipt-also-from = { $name } ha entregado las mismas rondas.
receipt-row-left-out = Has excluido del informe la fila de esta persona.
receipt-other-class = Los archivos anteriores de esta persona están en «{ $title }».
report-who = Quién ha jugado
report-list = Lista
report-all-cards = Todas las cartas
report-days = Días
report-this-week = Esta semana
report-last-week = La semana pasada
report-two-weeks = Esta y la pasada
report-all-days = Todos los días
report-other-days = Otros días
report-from = Desde
report-to = Hasta
report-summary = { $played } de { $pupils ->
    [one] { $pupils } estudiante
   *[other] { $pupils } estudiantes
  } { $played ->
    [one] jugó
   *[other] jugaron
  } con { $of_list ->
    [yes] { $title }
   *[no] cualquier carta
  }{ $span ->
    [between] {" "}del { $since } al { $until }
    [since] {" "}desde el { $since }
    [until] {" "}hasta el { $until }
   *[all] {""}
  }.
report-known-about = Una palabra nueva cuenta como aprendida cuando se encuentra otro día, o enseguida si se salta su presentación. Se olvida si se deja durante semanas.
report-games-about = Estas rondas fueron partidas con las cartas boca abajo, que no muestran qué palabras sabe cada estudiante.
report-off-the-shelf = Esta lista no está en Cartas. Por eso tiene las parejas que alguien ha jugado, con las versiones antiguas y nuevas por separado.
report-other-rounds = Sus rondas son de otros días.
report-show-last-week = Ver la semana pasada
report-show-all = Ver todos los días
report-nothing = Sin entregas:
report-nothing-these-days = Sin entregas en estos días:
report-only-given-up = Solo rondas abandonadas:
report-pupils = Estudiantes
report-last-played = Última vez
report-rounds = Rondas
report-given-up = Abandonadas
report-known = Aprendidas
report-met = Vistas
report-known-of-met = Aprendidas, de las vistas
report-plus-given-up = +{ $rounds ->
    [one] { $rounds } abandonada
   *[other] { $rounds } abandonadas
  }
report-never = nunca
report-same-name = El mismo nombre en dos archivos es
report-one-pupil = Una persona
report-two-pupils = Dos personas
report-rows = Unir dos filas, renombrar una o excluirla
report-rows-about = Quien ha jugado en dos dispositivos tiene dos filas.
report-choose-row = Elige una fila
report-this-row = Esta fila
report-call-it = Nuevo nombre
report-same-as = Es la misma persona que
report-join = Unirlas
report-leave-out = Excluir esta fila
report-is-left-out = La fila «{ $name }» está excluida.
report-is-joined = La fila «{ $name }» está unida a «{ $other }».
report-is-joined-elsewhere = La fila «{ $name }» está unida a otra.
report-undo = Deshacer: { $what }
grid = Quién sabe qué de { $title }
grid-table = Estudiantes y parejas, tabla { $number }
grid-cut = Estas son las { $shown } primeras de { own-pairs }. El CSV las tiene todas.
grid-cell = { $name }: { $state }
grid-known = aprendida
grid-learning = en práctica
grid-missed = fallada la última vez
grid-new = aún sin ver
