### Model-translated from en.ftl, which has the notes. No native speaker has checked it.
### The glossary is in the library's file of the same name.

own-stars = { $stars ->
    [0] 0 estrelas
    [one] { $stars } estrela
   *[other] { $stars } estrelas
  }
own-files = { $files ->
    [one] { $files } arquivo
   *[other] { $files } arquivos
  }
own-sounds = { $sounds ->
    [one] { $sounds } som
   *[other] { $sounds } sons
  }
own-pictures = { $pictures ->
    [one] { $pictures } imagem
   *[other] { $pictures } imagens
  }
own-new-pairs = { $pairs ->
    [one] falta { $pairs } par novo
   *[other] faltam { $pairs } pares novos
  }

## When the game cannot run

no-scripts-title = Este jogo não funciona aqui
no-scripts-why = Você está vendo o jogo numa prévia, ou num navegador com o JavaScript desligado.
no-scripts-computer = No computador, baixe este arquivo e abra-o na pasta de downloads.
no-scripts-phone = No iPad ou no celular, um arquivo assim pode não funcionar. Peça a quem dá a aula um link para o jogo, ou que o ponha no site da escola como pacote SCORM.
start-failed = O jogo não conseguiu começar. Ele precisa do Chrome 115, Firefox 121 ou Safari 16.4, e deste arquivo inteiro.
crashed = Algo deu errado. Seu jogo está guardado: recarregue a página para continuar.

## Labels that several screens have

brand = Memória
count-pairs = { own-pairs }
count-turns = { own-turns }
count-hints = { own-hints }
count-stars = { own-stars }
count-wins = { $wins ->
    [0] 0 vitórias
    [one] { $wins } vitória
   *[other] { $wins } vitórias
  }
part-of = { $part } de { $all }
size = { $rows } × { $columns }
and-more = mais { $count }
close = Fechar
cancel = Cancelar
undo = Desfazer
start = Começar
print = Imprimir
you = Você
name = Nome
your-name = Seu nome
your-name-optional = Seu nome, se quiser
no-name-yet = Ainda sem nome
title = Título
colour = Cor
not-saved = Não foi salvo
all-lists = Todas as listas
the-list = A lista
the-result = O resultado
study = Estudar
a-game = Um jogo
study-them = Estudar
see-my-words = Ver minhas palavras
hand-them-out = Distribuir
download-csv = Baixar como CSV
download-backup = Baixar um backup
how-to-win = Como vencer
daily-deal = Jogo do dia
games-being-read = Um momento: suas partidas estão sendo lidas.
note-heard = Nota: { $note }
untitled-list = Lista sem título
untitled-report = Relatório da turma
untitled-report-numbered = Relatório da turma { $number }
untitled-pictures = Imagens
untitled-sounds = Sons
untitled-cards = Minhas cartas
untitled-text = Texto colado
untitled-copy = { $title } (minha cópia)
unnamed-file = Sem nome
colour-name = { $colour ->
    [orange] Laranja
    [teal] Turquesa
    [pink] Rosa
    [blue] Azul
    [green] Verde
    [purple] Roxo
    [brown] Marrom
    [red] Vermelho
    [yellow] Amarelo
   *[indigo] Anil
  }
avatar-name = { $avatar ->
    [sunglasses] Óculos de sol
    [cowboy] Chapéu de caubói
    [party] Festa
    [glasses] Óculos
    [halo] Auréola
    [stars] Olhos de estrela
    [yum] Delícia
    [wizard] Mago
    [fairy] Fada
    [ghost] Fantasma
    [alien] Alienígena
    [rocket] Foguete
    [rainbow] Arco-íris
    [sunflower] Girassol
    [ball] Bola
   *[smile] Sorriso
  }

## Around every screen

tab-play = Jogar
tab-new-game = Novo jogo
tab-cards = Cartas
tab-progress = Progresso
who-playing = Jogando:
who-unknown = Quem?
who-change = Mudar para { $name }
language = Idioma
language-of-browser = O do navegador
language-note = As traduções foram feitas por um modelo de IA, e nenhum falante nativo as revisou.
try-again = Tentar de novo
reading-files = Lendo { own-files }…
show-as-text = Mostrar como texto
download-the-file = Baixar o arquivo
close-message = Fechar esta mensagem
ask-give-up = Desistir desta partida?
ask-give-up-named = { $name }, quer desistir desta partida?
ask-give-up-study = Os pares que você já jogou continuam valendo.
ask-give-up-yes = Sim, desistir
ask-give-up-no = Continuar jogando
ask-erase = Apagar para sempre: { $thing }?
ask-erase-all = Apagar para sempre os { $count } itens?
ask-erase-why = Não dá para desfazer.
ask-erase-yes = Sim, apagar
ask-erase-no = Manter
ask-voice = Usar vozes on-line?
ask-voice-why = “{ $voice }” não está neste aparelho. O navegador envia pela internet cada palavra falada para quem fez a voz. Isso vale para toda lista sem voz aqui, até você desligar na página de uma lista.
ask-voice-yes = Sim, enviar as palavras
ask-voice-no = Ficar sem voz
ask-class = É outra turma?
ask-class-why = Ninguém destes arquivos está em “{ $title }” ainda.
ask-class-new = Começar outro relatório
ask-class-add = Adicionar a este
ask-scan = Aponte a câmera para cá
ask-who-hands-in = Quem está entregando?
ask-challenge = Desafiar alguém
ask-copy-text = O texto
ask-copy-how = Copie este texto para guardar ou enviar. Cole-o em Cartas para abrir de novo.
ask-copy-yes = Copiar

## What the page says of what was just done

bad-link = Este link não funciona: { $why }. Aqui está outro jogo.
link-needs-list = Este link precisa de uma lista, e você ainda não tem cartas suas: adicione algumas em Cartas.
damaged-link = Este link não funciona: as cartas estão cortadas, danificadas ou são muitas. Peça o link de novo. Aqui está outro jogo.
list-has-no-pair = Essa lista ainda não tem nenhum par. Um par precisa de frente e verso.
cannot-start = Esse jogo não pode começar: { $why }.
list-gone = A lista desse jogo foi excluída ou está vazia, então aqui está outro jogo.
no-review = Sem revisão: { $why }.
files-left-out = De fora, { $names }: { $why }.
bad-save = { $file }: { $why }.
bad-list = Não dá para usar { $file }: { $why }.
bad-text = Não dá para usar o texto: { $why }.
unknown-lines = { $file } não é um histórico nem um backup. Se foi salvo por um editor, use o arquivo como foi baixado.
one-picture-a-face = Cada lado leva uma imagem. As outras foram adicionadas à lista.
sounds-placed = As palavras desta lista ganharam { own-sounds }.
sounds-placed-new = A lista ganhou { own-sounds }. Estes nomes não estavam nela e viraram pares novos no final: { $names }.
microphone-not-offered = Este navegador não oferece microfone aqui. Abra a página como arquivo ou num endereço https, ou escolha um arquivo de som.
microphone-refused = O microfone não foi permitido. Permita-o nas configurações do navegador para esta página, ou escolha um arquivo de som.
microphone-missing = Nenhum microfone foi encontrado, ou outro programa está usando.
microphone-silent = Não deu para ouvir nada. Confira o microfone e tente de novo.
prompt-left-out = “{ $text }” ficou de fora, pois aparece junto de várias imagens.
own-media = { $media ->
    [pictures] { own-pictures }
    [sounds] { own-sounds }
   *[both] { own-pictures } e { own-sounds }
  }
media-left-out = De fora: { own-media }. Motivo: ausência no arquivo, tipo que este navegador não usa ou falta de espaço na página.
no-cards-in-page = { $file } é uma cópia desta página sem cartas.
newer-backup = Esse backup foi feito por uma versão mais nova desta página. Abra-o nela.
too-much-for-link = Estas cartas não cabem num link. Baixe um pacote SCORM ou uma cópia da página.
too-much-for-handout = Estas cartas não cabem numa só atividade, que leva 2.000 imagens, 2.000 sons e 35 MB ao todo. Faça uma lista menor.
link-copied = O link foi copiado. Agora cole-o numa mensagem.
drop-undone = Esses arquivos não foram guardados. Você pode soltá-los aqui de novo.
nothing-to-hand-in = Termine uma rodada primeiro. Aí haverá o que entregar.
shared = Seus resultados estão no aplicativo que você escolheu. Confira se chegam a quem dá a aula.
not-shared = Nada foi entregue.
results-saved = Agora entregue o arquivo “{ $file }” a quem dá a aula. Ele está nos seus downloads.
only-backups = Esta página tem as próprias cartas. O único arquivo que ela aceita é um backup.
not-kept = Esta partida é longa demais para guardar.
joined = Foi possível adicionar { own-games }.
joined-people = Foi possível adicionar { own-games } de { $names }.
nothing-to-join = Todas essas partidas já estavam aqui.
finished-before = Esta partida já foi terminada e só conta uma vez.
game-waits = Este é outro jogo. Para continuar o de vocês, volte para quem o começou.
game-waits-named = Este é outro jogo. Para continuar o de vocês, volte para { $name }.
restored = De volta: { $people ->
    [0] 0 pessoas
    [one] { $people } pessoa
   *[other] { $people } pessoas
  }, { $lists ->
    [0] 0 listas
    [one] { $lists } lista
   *[other] { $lists } listas
  } e { own-games }.
restored-reports = Em Progresso há { $reports ->
    [one] { $reports } relatório
   *[other] { $reports } relatórios
  } de turma desse backup.
restored-deleted = Há mais na Lixeira, no fim de Cartas.
restored-damaged = O backup está danificado ou cortado, e não deu para ler { $parts ->
    [one] { $parts } parte
   *[other] { $parts } partes
  }.
copied = Agora você está mudando a sua própria cópia, “{ $title }”.
lost-changes = O armazenamento deste navegador estava bloqueado ou cheio, então algumas das últimas mudanças se perderam.
unread-storage = Esta página não consegue ler parte do que está guardado aqui. Essa parte fica como está.
in-a-frame = Se nenhum arquivo foi salvo, o site em volta desta página proíbe downloads. Abra a página numa aba só dela.
warning-unstored = Não foi salvo: o armazenamento deste navegador está bloqueado ou cheio. Pode continuar jogando, mas baixe um backup antes de fechar a página.
warning-partly-read = O armazenamento deste navegador não respondeu, então podem faltar listas e partidas aqui e nos downloads. Recarregue a página.
warning-unsent = O site da escola não recebeu seus resultados. Eles estão guardados neste aparelho: tente de novo ou aperte Entregar.
warning-missing-media = Não deu para salvar { own-media } de “{ $title }”. Adicione os mesmos arquivos de novo, ou remova esses pares.

## Reasons

why-too-large = grande demais
why-no-file = não é um arquivo que dê para ler. Se for uma pasta, solte os arquivos dela
why-picture = este navegador não lê esse tipo de imagem
why-heic = este navegador não lê fotos HEIC. Exporte-as como JPEG
why-video = uma carta não mostra vídeo
why-sound = danificado, ou um tipo de som que este navegador não toca
why-long-sound = longo demais para uma carta, que leva 45 segundos ou 2 MB de MP3
why-zip = um .zip danificado, ou dentro de outro. Baixe-o de novo, ou descompacte-o e solte os arquivos
why-locked = precisa de senha. Descompacte o .zip e solte os arquivos
why-too-many-files = o .zip tem arquivos demais, então nem este nem os seguintes foram lidos
why-crashed = está danificado ou é grande demais: abra-o no programa dele e salve de novo
why-no-reader = esta cópia da página está incompleta: recarregue-a ou baixe-a de novo
why-handout = este é o próprio jogo, sem resultados. Eles vêm do botão Entregar
why-backup = este é o backup de um aparelho inteiro. Os resultados vêm do botão Entregar
why-empty = está vazio
why-no-results = não tem resultados, ou está danificado

## Deleted things

thing-person = { $name }, com suas partidas
thing-unnamed-person = uma pessoa sem nome, com suas partidas
thing-list = a lista “{ $title }”
thing-empty-pair = um par vazio
thing-pair = o par “{ $pair }” de “{ $title }”
thing-picture = a imagem “{ $name }” de “{ $title }”
thing-sound = o som “{ $name }” de “{ $title }”
thing-round = uma partida de { $rows } × { $columns } não terminada
thing-report = o relatório “{ $title }”
thing-join = { own-games } de { $names }
thing-gone = algo que não existe mais
deleted = Na lixeira: { $thing }.
removed = Você removeu { $thing }.
brought-back = De volta: { $thing }.
bin = Lixeira
bin-counted = Lixeira ({ $count })
bin-empty = Não há nada aqui. O que você exclui espera aqui até você apagar.
bin-about = Estes itens esperam aqui até você apagar.
bin-erase-all = Apagar tudo para sempre
bin-restore = Recuperar
bin-restore-thing = Recuperar: { $thing }
bin-erase = Apagar
bin-erase-thing = Apagar: { $thing }
keep = Guarde bem
keep-about = Pessoas, listas e partidas ficam neste navegador. Um backup é um arquivo com tudo isso, para guardar ou levar a outro aparelho.
keep-restore = Restaurar um backup

## The board

caption-preview = Olhe bem!
caption-find = Ache os pares
caption-second = Onde está a outra?
caption-match = Um par!
caption-miss = Não é par
caption-turn = Vez de { $name }
caption-again = Par! { $name } de novo
aside-pair = Esta carta forma um par.
aside-mate = Aqui está a outra.
aside-unseen = Tente uma carta que ninguém viu.
aside-show-no-more = Vire uma carta já vista, para não revelar nada.
aside-pass-to-end = Passe, e encerre o jogo como está.
aside-pass = Passe: uma carta nova revelaria demais.
aside-found = Esse par já foi achado. Escolha outra carta.
aside-same-card = Agora escolha outra carta.
aside-wait = Espere { $name } jogar.
aside-passed = { $name } passa.
aside-no-pass = Para passar, é preciso ter duas cartas já vistas que não formam par.
aside-listened = Se for essa, escolha-a de novo.
heard-new-game = Um novo jogo.
heard-keys = No tabuleiro, as setas vão de carta em carta, e Enter ou Espaço vira uma.
heard-timed-preview = Todas as cartas ficam para cima por um momento.
heard-preview = Todas as cartas estão para cima para você olhar. Escolha Pronto para virá-las.
heard-open = Todas as cartas ficam para cima.
heard-game = Jogo da memória. { $rules }
heard-study = Estudo. { $rules }
the-board = O tabuleiro
card-label = Coluna { $column }, linha { $row }: { $state ->
    [down] para baixo
    [seen] para baixo, já vista
   *[up] { $card }
  }{ $numbered ->
    [yes] , número { $number }
   *[no] {""}
  }
card-seen = vista
a-sound = um som
hear-it = Ouvir
wait-title = Um momento
wait-text = Suas partidas estão sendo lidas.
occasion-practice = Treino: não vale recorde
occasion-earlier = O jogo de um dia anterior
occasion-rival = Vença { $name }: { $result }
occasion-challenge = Para bater: { $result }
to-win = Chance de vencer:
to-win-at-least = Chance mínima de vencer:
to-win-pair = O par
to-win-unseen = Carta nova
to-win-seen = Carta vista
seat-found = { $found } de { own-pairs }
seat-helped = tem uma mãozinha
unmute = Ligar o som
mute = Desligar o som
full-screen = Tela cheia
leave-full-screen = Sair da tela cheia
play-ready = Pronto
play-go-on = Seguir
play-hint = Dica
play-pass = Passar
play-stop = Parar
play-give-up = Desistir
play-stop-practice = Parar o treino
play-challenge = Desafiar
review = Rever

## The end of a game

end-record = Novo recorde!
end-your-stars = Você ganhou { own-stars }.
end-stars = { $name } ganhou { own-stars }.
end-to-beat = O resultado a bater era { $result }.
end-tie = Deu empate!
end-you-beat = Você venceu { $name }!
end-you-win = Você venceu!
end-rival-wins = { $name } venceu!
end-friend-wins = Quem desafiou venceu!
end-friend = Quem desafiou
end-no-result = Sem resultado
end-hinted = Sem dicas, podem ser três.
end-nothing-forgotten = Não esqueceu nada!
end-three-stars = Que memória!
end-two-stars = Lembrou bem!
end-one-star = Lembre mais cartas para ganhar mais estrelas.
end-back-to-review = Voltar à revisão
end-again = Jogar de novo
end-bigger = Tentar { $rows } × { $columns }
stars-earned = { $earned } de 3 estrelas
stars-about = Uma partida vale até três, por lembrar onde as cartas estavam. O azar não tira nenhuma.
challenge-about = A pessoa recebe as mesmas cartas nos mesmos lugares, e depois vê os dois resultados.
challenge-too-much = Estas cartas não cabem num link. Envie uma cópia da página.
challenge-not-hosted = Esta página é um arquivo no seu aparelho, então o link só abre aqui. Para quem está longe, envie uma cópia da página.
challenge-link = O link
challenge-copy = Copiar o link
challenge-download = Baixar uma cópia

## The review

look-practise = Jogar a partir daqui
look-next-slip = Próximo deslize
look-done = Pronto
look-takes-back = Jogar daqui desfaz esta virada.
look-before-first = Antes da primeira carta.
look-turn = Jogada { $turn }.
look-turn-at = Jogada { $turn }, { $place }.
look-better-at = Havia uma carta melhor na posição { $place }.
look-seen = Já vista
look-the-slip = O deslize
look-better = Uma carta melhor
look-flip = Virada
look-previous = Virada anterior
look-next = Próxima virada
look-turns = Jogadas esperadas ao todo
look-chance = Chance de vitória de { $name }
look-before = Antes
look-slip = Deslize
look-bots-slip = Deslize do robô
look-luck = Sorte
look-after = Depois
look-none = nada
look-whole = A partida toda
look-tests = Acertos nos testes de memória: { $passed } de { $tests }.
look-tests-named = Acertos de { $name } nos testes de memória: { $passed } de { $tests }.
look-tests-about = Para as estrelas, cada deslize de memória é um teste errado. Um par com dica e o último par não são testes.
look-chart-turns = Jogadas esperadas ao todo: quanto menos, melhor. Os trechos vermelhos grossos são deslizes, e o resto é sorte.
look-chart-chance = A chance de vencer. Os trechos vermelhos grossos são deslizes.
look-chart-pairs = Pares achados. Os pontos marcam deslizes.

## How to win

win-about = Cada carta que você vira também ajuda a outra pessoa. Quando as duas têm boa memória, vence quem mostra menos na hora certa.
win-count = Conte os pares escondidos
win-count-how = Um par está escondido enquanto ninguém viu nenhuma das suas cartas. Antes de cada jogada, pegue os pares que faltam e tire as cartas que você conhece.
win-count-example = Se faltam 7 pares e você conhece 3 cartas, há 4 escondidos. É um número par.
win-take = Pegue todo par que você conhece
win-take-why = Isso vem antes das outras regras, até no meio de uma jogada.
win-even = Número par? Uma carta nova, depois uma já vista
win-even-why = Uma segunda carta nova ajudaria mais a outra pessoa do que você. Na primeira jogada não há carta vista, então vire duas novas.
win-odd = Número ímpar? Duas cartas novas
win-odd-why = Jogue como todo mundo.
win-one = Só um? Passe, se não estiver perdendo
win-one-why = Quem virar uma carta nova agora provavelmente entrega todo o resto. Se vocês continuarem passando, o jogo acaba com este placar. Então, se estiver perdendo, arrisque.
win-card-new = nova
win-card-seen = vista
win-card-pair = par
win-proof = Até onde isso leva
win-proof-figures = Contra o robô perfeito em 4 × 4, quem não esquece nada e só pega os pares faz 38 pontos em 100 partidas. Com as quatro regras faz 50, e ninguém pode esperar mais.
win-proof-method = A vitória vale um ponto, e o empate, meio. Os números vêm de 100.000 partidas simuladas, em que um par dava outra jogada. Se você esquece cartas, treine isso primeiro.
win-play = Jogar contra o robô perfeito

## New game

new-faces = O que elas mostram
theme-numbers = Números
theme-letters = Letras
theme-animals = Animais
theme-food = Comida
theme-vehicles = Veículos
theme-sea = Mar
theme-shapes = Formas
theme-toys = Brinquedos
theme-garden = Jardim
new-aloud = Falar cada carta
new-aloud-off = Sem voz
new-aloud-on = Com voz
new-purpose = Para quê
new-size = Quantas
new-size-all = { $rows } × { $columns }, tudo: { $pairs }
new-rules = Regras
new-sight = As cartas
new-hidden = Para baixo
new-preview = Espiar antes
new-open = Sempre abertas
new-after-match = Depois de um par
new-go-again = Joga de novo
new-next-player = Passa a vez
new-delay = Um erro fica à mostra
new-moment = Um momento
new-four-seconds = 4 segundos
new-until-asked = Até eu seguir
new-backs = Para pedir uma carta em voz alta
new-plain = Versos lisos
new-numbered = Versos com número
new-left = Partidas pela metade
new-left-game = { $rows } × { $columns }: { $score }
new-left-list = { $title }, { $rows } × { $columns }: { $score }
new-resume = Continuar
new-delete = Excluir
new-download = Baixar esta partida
new-open-save = Abrir um jogo salvo
seats = Quem joga
seats-learner = Quem estuda
seats-other-learner = Para outra pessoa, toque na figura no alto da página.
seats-add-person = + Pessoa
seats-add-bot = + Robô
seats-player = Pessoa { $number }
seats-name = Nome da pessoa { $number }
seats-remove = Remover a pessoa { $number }
seats-colour = Cor da pessoa { $number }
seats-help = Mãozinha
seats-help-for = Mãozinha para a pessoa { $number }
seats-help-about = Com uma mãozinha, a outra carta do par balança se já foi vista. Isso conta como dica.
seats-someone-new = Outra pessoa
seats-even-bot = Robô: do seu nível
seats-recall-bot = Robô: ajustável
seats-level-bot = Robô: { $level }
seats-recall = Memória { $recall }

## People

people = Quem está jogando?
people-edit = Editar
people-edit-named = Editar { $name }
people-add = Adicionar uma pessoa
people-games-stay = As partidas que você jogou até agora continuam suas.
people-back = Voltar ao jogo
people-everyone = Todo mundo
people-looks = Nome e figura
people-picture = Figura
people-delete = Excluir esta pessoa
people-start = Começar a jogar
people-play-as = Jogar como { $name }

## Study

meet-count = Par novo { $number } de { $all }
meet-heard = Par novo { $number } de { $all }: { $front } combina com { $back }.
meet-hear-again = Ouvir de novo
meet-hear = Ouvir o som
meet-next = Próximo
meet-back = Voltar
meet-skip = Pular
meet-skip-why = Estes eu já sei
study-correction = Estas duas combinam
study-day-done = Por hoje é só!
study-more = Ainda tem mais
study-all-right = Tudo certo!
study-round-done = Fim da rodada
study-round-stopped = Rodada interrompida
study-known = { $pairs ->
    [0] 0 aprendidos
    [one] { $pairs } aprendido
   *[other] { $pairs } aprendidos
  }
study-learning = { $pairs } em estudo
study-new = { $pairs ->
    [0] 0 novos
    [one] { $pairs } novo
   *[other] { $pairs } novos
  }
study-missed = Com erro
study-keep-going = Continuar
study-next-round = Próxima rodada
words-game = O jogo
words-about = Um par está aprendido quando você o acha sem ter acabado de vê-lo. Ele vai sendo esquecido se fica muito tempo parado.
words-hardest = Os mais difíceis
words-missed = erro em { $missed } de { own-rounds }
words-learning = Em estudo ({ $pairs })
words-known = Aprendidos ({ $pairs })
words-new = Novos ({ $pairs })
words-cut = Estes são os primeiros { $count }.
words-new-a-day = Pares novos por dia

## Voices

silence-no-language = Para ouvir as palavras, diga em que idioma está cada lado da lista.
silence-no-voice = Sem fala em { $language }: este aparelho não tem voz para esse idioma.
silence-neither = Este aparelho não tem voz para { $language } nem para { $other }, então não pode falar as palavras.
silence-online = Sem fala em { $language }: este aparelho só tem uma voz on-line para esse idioma.
silence-failed = Sem fala em { $language }: a voz não funcionou.
voice-use = Usar…
voice-online = Uma voz on-line fala estas palavras.
voice-stop = Parar de usar
by-ear = Jogar de ouvido
by-ear-off = Não
by-ear-fronts = Ouvir as frentes
by-ear-backs = Ouvir os versos
by-ear-about = Essas cartas não mostram palavras até serem achadas, ou até o estudo corrigir um erro. A que não dá para ouvir mantém as palavras.

## Lists

shelf = Suas listas
shelf-new = Uma lista nova
shelf-paste = Digite ou cole uma lista, um par em cada linha
shelf-example =
    cachorro - dog
    gato - cat
shelf-file = Escolher um arquivo
shelf-pictures = Escolher imagens
shelf-empty = Começar uma lista vazia
shelf-drop = Ou solte-os nesta página: Excel, Word, CSV, Anki, Quizlet, Markdown, imagens ou sons. Eles são lidos no seu aparelho e não são enviados.
shelf-add = Adicionar
shelf-make = Criar a lista
shelf-languages = { $front } – { $back }
shelf-done = feito por hoje
shelf-left = { $pairs } para hoje
shelf-guest = Recebida
shelf-part = { $title } ({ own-pairs })
edit-guest = Esta lista veio com um link ou uma atividade. Ao mudá-la, você cria uma cópia sua.
edit-play = Jogar com elas
edit-delete = Excluir esta lista
edit-title = Dê um título
edit-no-language = Não definido
edit-fronts-in = Idioma das frentes
edit-backs-in = Idioma dos versos
edit-match = Cada imagem forma par com
edit-same-picture = A mesma imagem
edit-file-name = O nome do arquivo
edit-case = Palavras que só mudam nas maiúsculas são
edit-case-same = Iguais
edit-case-different = Diferentes
edit-find = Buscar uma palavra
edit-add = Adicionar a esta lista
edit-paste = Digite ou cole mais pares
edit-add-file = Adicionar um arquivo
edit-add-pictures = Adicionar imagens
edit-drop = Um arquivo solto aqui entra nesta lista, e uma imagem ou um som solto sobre um lado vai para lá. Sons como gato.mp3 acham a sua palavra.
rows = Os pares
rows-shared = O par { $number } também tem um destes lados, então este só é usado no estudo.
rows-incomplete = Precisa de frente e verso para entrar no jogo.
rows-more = Mostrar mais ({ $count })
rows-add = Adicionar um par
rows-none-found = Nenhum par tem essa palavra.
rows-note-for = Nota para o par { $number }
rows-note = Nota do par { $number }
rows-note-example = Pronúncia ou exemplo
rows-sounds = Sons do par { $number }
rows-remove = Remover o par { $number }
rows-words = Palavras, se quiser
rows-front = Frente
rows-back = Verso
rows-face = { $side ->
    [front] Frente
   *[back] Verso
  } do par { $number }
rows-add-picture = Adicionar uma imagem
own-side = { $side ->
    [front] frente
   *[back] verso
  } do par { $number }
rows-picture-for = Imagem: { own-side }
rows-remove-picture = Remover a imagem de { $name }
rows-remove-picture-from = Remover a imagem de { $name }: { own-side }
rows-play-sound = Tocar o som: { own-side }
rows-remove-sound = Remover o som: { own-side }
rows-speak = { rows-face }: fale agora
rows-wait = { rows-face }: esperando o microfone
rows-record = Gravar
rows-stop = Parar
rows-listen = Ouvir
rows-sound-file = Arquivo de som
read-file = { $file } deu { own-pairs }.
read-text = O texto deu { own-pairs }.
read-shared-face = A linha { $line } tem um lado que a linha { $earlier } também tem.
read-close = Fechar estes avisos
read-sheet = Aba
read-more = Mais { $notes ->
    [one] { $notes } aviso
   *[other] { $notes } avisos
  }
read-another-way = Ler de outro jeito
read-first-row = A primeira linha é
read-guess = Adivinhar
read-header = Um cabeçalho
read-pair = Um par
read-columns = Colunas
read-separator = Separador
read-separator-example = = ou tab
read-encoding = Codificação
read-guess-again = Adivinhar de novo

## Handing out

out = Distribuir { $title }
out-no-pair = Esta lista ainda não tem nenhum par. Um par precisa de frente e verso.
out-opens-as = Abrir como
out-pairs = Pares por partida
out-language = Idioma da página
out-own-language = O de cada estudante
out-game-about = As cartas ficam para baixo. Você vê quem jogou, mas não que palavras sabe.
out-nothing-new = Sem pares novos por dia, quem ainda não tem esta lista fica sem nada para fazer.
out-study-about = A turma conhece as palavras e depois forma os pares. Uma palavra conta como aprendida quando é achada em outro dia, então dê dois dias ou mais.
out-preview = Ver como estudante
out-any-device = Para qualquer aparelho, até iPad.
out-platform = Na plataforma da escola
out-platform-game = Adicione o .zip ao Moodle, Canvas ou similar como atividade SCORM. Ela mesma informa quem jogou todos os pares.
out-platform-study = Adicione o .zip ao Moodle, Canvas ou similar como atividade SCORM. Ela mesma informa quem jogou todos os pares e quanto cada estudante sabe.
out-scorm = Baixar um pacote SCORM
out-link = Por link ou código QR
out-link-how = Cada estudante aperta Entregar e envia um arquivo a você.
out-link-make = Criar um link
out-link-not-here = Daqui não dá.
out-link-no-address = Esta página não tem endereço na web, então o link não abriria para mais ninguém. Quem cuida do site da escola pode colocá-la lá.
out-link-field = O link, para colar numa mensagem
out-code = O link como código QR
out-code-large = Mostrar o código grande
out-code-too-long = Este link é longo demais para um código QR.
out-file = Como arquivo
out-file-for = Só para computadores.
out-file-how = Pode não funcionar no iPad, no celular ou na prévia de uma plataforma. Cada estudante aperta Entregar e envia um arquivo a você.
out-file-download = Baixar uma cópia da página
out-paper = Em papel
out-paper-for = Para a mesa.
out-paper-how = Cartas para recortar, com verso se quiser.
out-paper-print = Imprimir cartas
paper = Cartas para recortar
paper-backs = Versos
paper-blank = Em branco
paper-pattern = Com estampa
paper-both-sides = Imprima frente e verso, virando na borda longa. A estampa impede que as palavras apareçam por trás.
paper-parts = Esta lista é impressa em partes
paper-part = Pares { $first } a { $last }
paper-cut = Texto demais, que é cortado com … ({ $cards ->
    [one] { $cards } carta
   *[other] { $cards } cartas
  }): { $names }.
paper-shared = Um lado que outro par também tem, de modo que há mais de uma resposta certa ({ own-pairs }): { $names }.
paper-sounds = Um som, que no papel fica só com o nome ({ own-pairs }): { $names }.

## The pupil's view

hand-in = Entregar
pupil-not-you = Não é você?
pupil-best = Recorde: { $score }
pupil-not-now = Agora não
task-sent = Seus resultados foram entregues.
task-tomorrow = Jogue amanhã: { own-new-pairs }.
task-again = Jogue de novo: { own-new-pairs }.
task-file-ready = Seu arquivo está pronto. Agora é só enviar.
task-hand-in = Agora aperte Entregar.
task-study-hand-in = Forme os pares de hoje e aperte Entregar.
task-game-hand-in = Ache todos os pares e aperte Entregar.
task-study = Forme pares até acabar a tarefa de hoje.
task-game = Ache todos os pares.
preview = Prévia
preview-about = É isto que a turma recebe. Nada daqui é guardado.
preview-end = Sair da prévia

## Progress

progress-none = Nenhuma partida ainda. Termine uma, e seus recordes aparecem aqui.
progress-recall = Memória: { $recall } de 100
progress-words = Palavras
progress-words-of = Minhas palavras de { $title }
progress-study = Estudar { $title }
progress-history = Seu histórico
progress-history-about = Um arquivo com suas partidas, para outro aparelho ou para o programa.
progress-download = Baixar meu histórico
progress-added = Partidas adicionadas
progress-remove = Remover
progress-remove-thing = Remover: { $thing }
progress-class = Para uma turma
progress-class-about = Solte nesta página os arquivos que a turma entregou, ou um .zip com eles, para ver o relatório.
progress-open-histories = Abrir históricos
progress-another-class = Começar outra turma
progress-open = Abrir
progress-open-report = Abrir { $title }
hardest = Pares mais difíceis
hardest-table = Os pares mais difíceis
hardest-pair = Par
hardest-missed = Erros
hardest-confused = Confundido com

## A class's report

report-being-read = Um momento: as partidas estão sendo lidas.
report-add-files = Adicionar mais arquivos
report-add-to-own = Juntar estas partidas às minhas
report-delete = Excluir este relatório
report-drop = Solte aqui os arquivos da turma, ou um .zip com eles.
report-files = Os arquivos
report-read-in-full = { $files ->
    [one] { $files } arquivo foi lido
   *[other] { $files } arquivos foram lidos
  } por inteiro
report-undo-drop = Tirar estes arquivos
receipt-left-out = Ficou de fora: { $why }.
receipt-no-round = Não tem nenhuma rodada.
receipt-nothing-new = Nada de novo: o relatório já tinha { own-rounds } de { $names }.
receipt-added = O relatório ganhou { own-rounds } de { $names }.
receipt-had-more = O relatório já tinha mais { $count }.
receipt-bots = robôs
receipt-renamed = Outro arquivo chama esta pessoa de { $name }. Se são duas, jogaram como uma só num aparelho compartilhado.
receipt-also-from = { $name } entregou as mesmas rodadas.
receipt-row-left-out = Você deixou a linha desta pessoa fora deste relatório.
receipt-other-class = Os arquivos anteriores desta pessoa estão em “{ $title }”.
report-who = Quem jogou
report-list = Lista
report-all-cards = Todas as cartas
report-days = Dias
report-this-week = Esta semana
report-last-week = Semana passada
report-two-weeks = Esta semana e a passada
report-all-days = Todos os dias
report-other-days = Outros dias
report-from = De
report-to = Até
report-summary = Quem jogou { $of_list ->
    [yes] { $title }
   *[no] alguma carta
  }{ $span ->
    [between] {" "}de { $since } a { $until }
    [since] {" "}desde { $since }
    [until] {" "}até { $until }
   *[all] {""}
  }: { $played } de { $pupils ->
    [one] { $pupils } estudante
   *[other] { $pupils } estudantes
  }.
report-known-about = Uma palavra nova conta como aprendida quando é achada em outro dia, ou na hora se a apresentação dela for pulada. Vai sendo esquecida se fica semanas parada.
report-games-about = Estas rodadas foram jogos com as cartas para baixo, que não mostram que palavras cada estudante sabe.
report-off-the-shelf = Esta lista não está em Cartas. Por isso traz os pares que alguém jogou, com textos antigos e novos separados.
report-other-rounds = As rodadas são de outros dias.
report-show-last-week = Ver a semana passada
report-show-all = Ver todos os dias
report-nothing = Sem entrega:
report-nothing-these-days = Sem entrega nestes dias:
report-only-given-up = Só rodadas com desistência:
report-pupils = A turma
report-last-played = Última vez
report-rounds = Rodadas
report-given-up = Desistências
report-known = Sabe
report-met = Já viu
report-known-of-met = Sabe, do que já viu
report-plus-given-up = +{ $rounds } com desistência
report-never = nunca
report-same-name = O mesmo nome em dois arquivos é
report-one-pupil = Uma pessoa
report-two-pupils = Duas pessoas
report-rows = Juntar duas linhas, renomear ou deixar de fora
report-rows-about = Quem jogou em dois aparelhos tem duas linhas.
report-choose-row = Escolha uma linha
report-this-row = Esta linha
report-call-it = Chamar de
report-same-as = É a mesma pessoa que
report-join = Juntar
report-leave-out = Deixar esta linha de fora
report-is-left-out = { $name } ficou de fora.
report-is-joined = A linha de { $name } foi juntada à de { $other }.
report-is-joined-elsewhere = A linha de { $name } foi juntada a outra.
report-undo = Desfazer: { $what }
grid = Quem sabe o quê de { $title }
grid-table = Estudantes e pares, tabela { $number }
grid-cut = Estes são os primeiros { $shown } de { own-pairs }. O CSV tem todos.
grid-cell = { $name }: { $state }
grid-known = aprendido
grid-learning = em estudo
grid-missed = com erro da última vez
grid-new = ainda não visto
