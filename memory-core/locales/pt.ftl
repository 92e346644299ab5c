### Model-translated from en.ftl, which has the notes. No native speaker has checked it.
### Brazilian Portuguese. Glossary, for "você": card carta, pair par, flip virar, turn jogada, mate par da carta, face lado, hint dica,
### pass passar, slip deslize, par meta, recall memória, round rodada, study estudar, known aprendido, hand in entregar, pupil estudante.

## The language

language-name = Português
language-direction = ltr
format-decimal = ,
format-thousands = .
format-percent = { $number }%
format-date = DD/MM/YYYY
format-comma = {", "}
format-semicolon = {"; "}
format-sentence-gap = {" "}
format-and = { $others } e { $last }

## Counts

own-turns = { $turns ->
    [0] 0 jogadas
    [one] { $turns } jogada
   *[other] { $turns } jogadas
  }
own-pairs = { $pairs ->
    [0] 0 pares
    [one] { $pairs } par
   *[other] { $pairs } pares
  }
own-cost = { $cost ->
    [0] menos de 0,01 jogada
    [one] { $cost } jogada
   *[other] { $cost } jogadas
  }
own-hints = { $hints ->
    [one] { $hints } dica
   *[other] { $hints } dicas
  }
own-luck = { $luck ->
    [0] menos de 0,01 jogada
    [one] { $luck } jogada
   *[other] { $luck } jogadas
  }
own-seconds = { $seconds ->
    [0] 0 segundos
    [one] { $seconds } segundo
   *[other] { $seconds } segundos
  }
own-minutes = { $minutes ->
    [one] { $minutes } minuto
   *[other] { $minutes } minutos
  }
own-rounds = { $rounds ->
    [0] 0 rodadas
    [one] { $rounds } rodada
   *[other] { $rounds } rodadas
  }
own-days = { $days ->
    [0] 0 dias
    [one] { $days } dia
   *[other] { $days } dias
  }
own-games = { $games ->
    [0] 0 partidas
    [one] { $games } partida
   *[other] { $games } partidas
  }

## Names that a game gives

name-player = Pessoa
name-player-numbered = Pessoa { $number }
name-bot = Robô ({ $level })
name-bot-numbered = Robô { $number } ({ $level })
name-guest = { $owner } ({ $guest })
level-random = aleatório
level-easy = fácil
level-medium = médio
level-hard = difícil
level-perfect = perfeito
level-even = equilibrado

## Faces and places

face-quoted = “{ $face }”
face-heard = um som
face-picture = imagem de { $name }
face-sound = som de { $name }
place-number = número { $number }
place-short = ({ $first }, { $second })
place-column-first = coluna { $column }, linha { $row }
place-row-first = linha { $row }, coluna { $column }

## The board

board-size = O tabuleiro tem { $columns ->
    [one] { $columns } coluna
   *[other] { $columns } colunas
  } e { $rows ->
    [one] { $rows } linha
   *[other] { $rows } linhas
  }.
board-all-down = { $cards ->
    [one] { $cards } carta está virada
   *[other] As { $cards } cartas estão viradas
  } para baixo.
board-other-row-down = A outra linha está virada para baixo.
board-other-rows-down = As outras linhas estão viradas para baixo.
board-row = Linha { $row }: { $shown ->
    [none] todas para baixo
    [some] { $cards }; as outras para baixo
   *[all] { $cards }
  }.
board-column = Coluna { $column }: { $shown ->
    [none] todas para baixo
    [some] { $cards }; as outras para baixo
   *[all] { $cards }
  }.
board-in-column = na coluna { $column }, { $card }
board-in-row = na linha { $row }, { $card }
card-front = a frente { $face }
card-back = o verso { $face }
card-turned = { $face }, recém-virada
card-matched = { $face }, par encontrado
left-pairs = { $pairs ->
    [0] Não falta nenhum par
    [one] Falta { $pairs } par
   *[other] Faltam { $pairs } pares
  }.
left-all-pairs = { $pairs ->
    [one] Falta { $pairs } par
   *[other] Faltam { $pairs } pares
  }: nenhum foi encontrado ainda.
left-whole-row = Linha { $row }: todas.
left-in-column = Linha { $row }: coluna { $column }.
left-in-columns = Linha { $row }: colunas { $columns }.

## The state of play

status-alone = { $stage ->
    [over] Fim de jogo após { own-turns }
    [you] Jogada { $turn } | sua vez
   *[other] Jogada { $turn } | vez de { $name }
  } | encontrados: { $found } de { own-pairs }
status-several = { $stage ->
    [over] Fim de jogo após { own-turns }
   *[other] Jogada { $turn } | vez de { $name }
  } | { $scores }
status-score = { $name }: { $score }
turn-yours = É a sua vez.
turn-of = É a vez de { $name }.
in-hand = A primeira carta está virada: { $face } na posição { $place }.
score-alone = Encontrados: { $found } de { own-pairs }, em { own-turns }.
score-several = Placar após { own-turns }: { $scores }.

## A flip

own-flip = { $you ->
    [yes] Você
   *[no] { $name }
  } { $open ->
    [yes] escolhe
   *[no] vira
  } { $face } na posição { $place }
flip-first = { own-flip }.
flip-miss = { own-flip }: não forma par com { $other }{ $then ->
    [over] , e o jogo acabou
    [next] , então agora joga { $next }
   *[nothing] {""}
  }.
flip-match = { own-flip }: forma par{ $alike ->
    [yes] {""}
   *[no] {" "}com { $other }
  }{ $then ->
    [over] , e o jogo acabou
    [next] , e agora joga { $next }
    [again] , então { $next } joga de novo
   *[nothing] {""}
  }!
flip-pass = { $name } passa, porque continuar ajudaria mais a outra pessoa.
flip-pass-to-end = { $name } passa para encerrar o jogo, porque continuar seria mais arriscado.
correction = { $face } combina com { $other }, na posição { $place }.
event-conceal = As duas cartas voltam para baixo.
event-put-back = A carta na posição { $place } volta para baixo.
event-end-preview = As cartas são viradas para baixo.
event-your-time = Seu tempo acabou.
event-time = Acabou o tempo de { $name }.
event-you-resign = Você desiste.
event-resign = { $name } desiste.
event-your-hint = Você pede uma dica.
event-hint = { $name } pede uma dica.
countdown = { $turns ->
    [one] Resta { $turns } jogada
   *[other] Restam { $turns } jogadas
  } sem novidade: ache um par ou vire uma carta nova, senão o jogo acaba.

## The result

result-unfinished = Não terminou.
result-cleared = Tudo encontrado: { own-pairs } em { own-turns }.
result-found = Encontrados: { $found } de { own-pairs }, em { own-turns }.
result-scores = Placar: { $scores }
result-you-resigned = Você desistiu.
result-resigned = { $name } desistiu.
result-several-resigned = { $names } desistiram.
result-stalled = O jogo empacou: { own-turns } em sequência sem par e sem carta nova.
cheer-cleared = Muito bem!
cheer-stalled = Valeu a tentativa!
cheer-several = Bom jogo! Foi legal jogar.
result-winner = { $name } venceu!
result-draw = Empate entre { $names }.
par-open = A meta é de { own-turns }: uma para cada par.
par-you-beat = Você superou a meta: até uma memória perfeita precisa de { own-turns } em média.
par-beaten = Isso supera a meta: até uma memória perfeita precisa de { own-turns } em média.
par = Meta: até uma memória perfeita precisa de { own-turns } em média.

## Answers

hint-game-over = O jogo acabou.
hint-not-now = Agora joga { $name }. Peça de novo na sua vez.
hint = Dica{ $for_another ->
    [yes] {" "}para { $name }
   *[no] {""}
  }: tente { $place }; { $reason ->
    [any] tanto faz qual; peça de novo para achar o par
    [mate] é o par da sua primeira carta
    [seen-pair] as duas cartas desse par já foram vistas
    [seen-mate] o par da sua primeira carta foi visto ali
    [show-no-more] é uma carta já vista, e uma nova ajudaria a outra pessoa
    [pass] passe com duas cartas já vistas, pois continuar ajudaria a outra pessoa
    [pass-to-end] passe com duas cartas já vistas, para encerrar o jogo com este placar
   *[unseen] essa carta ainda não foi vista
  }.
odds-pair = Contra o melhor jogo, o par dá { $chance } de chance de vencer.
odds-unseen = Contra o melhor jogo, uma carta nova dá { $chance } de chance de vencer.
odds-seen = Contra o melhor jogo, uma carta já vista dá { $chance } de chance de vencer.
no-pass = Para passar, é preciso virar duas cartas já vistas que não formam par, e ainda não há.
rules-open = Escolha duas cartas que combinam. Um par vale ponto{ $then ->
    [again] {" "}e você joga de novo
    [next] {" "}e passa a vez
   *[nothing] {""}
  }.
rules-hidden = Vire duas cartas. Um par fica para cima{ $then ->
    [again] {" "}e você joga de novo
    [next] {" "}e passa a vez
   *[nothing] {""}
  }; se não for par, elas voltam.
# Any number fits.
refusal-column = Isso fica fora do tabuleiro: as colunas vão de 1 a { $columns }.
# Any number fits.
refusal-row = Isso fica fora do tabuleiro: as linhas vão de 1 a { $rows }.
refusal-same-card = É a mesma carta duas vezes, { $place }: escolha duas cartas diferentes.
refusal-matched = A carta na posição { $place } já tem par: escolha outra.
refusal-game-over = Não dá: o jogo acabou.
refusal-miss-showing = Não dá: há duas cartas erradas à mostra. Desvire-as antes de virar outra.

## The review of a game

own-subject = { $you ->
    [yes] Você
   *[no] { $name }
  }
step-first = { own-subject } virou primeiro { $face }.
step-match = { own-subject } virou { $face }: um par!
step-miss = { own-subject } virou { $face }: não forma par com { $other }.
own-subject-within = { $you ->
    [yes] você
   *[no] { $name }
  }
own-seen-on = { $seen_on ->
    [0] no começo
   *[other] na jogada { $seen_on }
  }
slip-missed-mate = Jogada { $turn }: { own-subject-within } tinha visto { $alike ->
    [yes] a outra carta { $face }
   *[no] { $face }
  } na posição { $place }, { own-seen-on }.
slip-missed-pair = Jogada { $turn }: { own-subject-within } podia ter pegado um par já visto, na posição { $place } e { $other_place }.
slip-seen-card = Jogada { $turn }: { own-subject-within } virou de novo a posição { $place }, carta vista { own-seen-on }, quando uma nova era melhor.
slip-showed-too-much = Jogada { $turn }: { own-subject-within } mostrou uma carta nova na posição { $place }, quando uma já vista revelaria menos.
slip-missed-pass = Jogada { $turn }: { own-subject-within } virou a posição { $place }, quando era melhor passar com duas cartas já vistas.
slip-cost = Isso custou { own-cost }.
slip-hardly = A chance de vencer quase não mudou.
slip-chance = A chance de vencer caiu de { $from } para { $to }.
luck-bad = O azar custou { own-cost }.
luck-good = A sorte poupou { own-cost }.
luck-bad-chance = O azar levou a chance de { $name } de { $from } para { $to }.
luck-good-chance = A sorte levou a chance de { $name } de { $from } para { $to }.
review-nothing = Nenhuma carta foi virada, então não há o que rever.
review-hints = { own-subject } pediu { own-hints }. Cartas viradas com dica não contam.
review-more = E mais { $count } assim.
review-with-help = Sem erros, com ajuda.
review-no-mistakes = Sem erros: cada carta virada foi a melhor que dava para saber.
review-nobody-missed = Ninguém deixou escapar um par que já tinha aparecido.
review-memory-and-luck = { $memory ->
    [helped] Nenhuma jogada foi perdida
    [perfect] A memória foi perfeita
   *[slips] Os deslizes de memória custaram { own-cost }
  }, e { $fortune ->
    [bad] o azar custou { own-luck }
    [good] a sorte poupou { own-luck }
   *[even] a sorte não influiu
  }.
review-sum = Partindo de uma meta de { $par ->
    [one] { $par } jogada
   *[other] { $par } jogadas
  }, isso dá o total de { own-turns }{ $finished ->
    [yes] {""}
   *[no] , e ainda faltaria algo como { own-cost }
  }.
review-best-cards = { $name } achou a melhor carta em { $best } de { $flips ->
    [one] { $flips } tentativa
   *[other] { $flips } tentativas
  }.
review-even-luck = A sorte ficou equilibrada.
review-luck-with = A sorte esteve com { $name }.
review-mates = { own-subject } lembrou de { $found } de { $shown ->
    [one] { $shown } carta que já tinha
   *[other] { $shown } cartas que já tinham
  } aparecido.
chart-lost = Jogadas perdidas, uma a uma:
chart-chance = Chance de vitória de { $name }, jogada a jogada:
chart-turn = jogada

## After a round

time-seconds = { own-seconds }
time-minutes = { own-minutes }
time-both = { own-minutes } e { own-seconds }
kind-hidden = { $rows } × { $columns }
kind-preview = { $rows } × { $columns } com espiada
kind-open = { $rows } × { $columns } aberto
round-took = Isso levou { $time }.
best-first = Seu primeiro recorde em { $board }: { own-turns }.
best-turns = Novo recorde pessoal em { $board }: { own-turns }, contra { $turns_before } antes!
best-time = Novo recorde pessoal em { $board }: { $time }, contra { $before } antes!
best-both = Novo recorde pessoal em { $board }: { own-turns }, contra { $turns_before } antes; { $time }, contra { $before } antes!
tally-none-cleared = Após { own-rounds }: nenhum tabuleiro completo ainda.
tally-average = Após { own-rounds }: { own-turns } em média.
tally-average-of = Após { own-rounds }: { own-turns } em média, em { $boards ->
    [one] { $boards } tabuleiro completo
   *[other] { $boards } tabuleiros completos
  }.
tally-results = Após { own-rounds }: { $results }.
tally-wins = { $name } { $wins ->
    [0] 0 vitórias
    [one] { $wins } vitória
   *[other] { $wins } vitórias
  }
tally-draws = { $draws ->
    [one] { $draws } empate
   *[other] { $draws } empates
  }
deal-even = Pelas suas últimas partidas, o robô equilibrado tem memória { $recall }.
deal-even-unknown = Sem partidas suas para comparar, o robô equilibrado tem memória 50.
deal-sample = Em jogo: { $dealt } de { own-pairs } da lista.

## Study

# Any number fits.
standing = De { own-pairs }, novos: { $new }, em estudo: { $learning }, aprendidos: { $known }.
# Any number fits.
standing-short = Aprendidos: { $known } de { $pairs }
reason-missed = { $pairs ->
    [one] { $pairs } par teve erro e vem
   *[other] { $pairs } pares tiveram erro e vêm
  } a seguir.
reason-fresh = { $pairs ->
    [one] { $pairs } par pode contar como aprendido quando você o achar
   *[other] { $pairs } pares podem contar como aprendidos quando você os achar
  } em outro dia.
reason-untested = { $pairs ->
    [one] { $pairs } par ficou por último ou teve dica, então vai
   *[other] { $pairs } pares ficaram por último ou tiveram dica, então vão
  } aparecer de novo.
reason-faded = { $pairs ->
    [one] { $pairs } par está meio esquecido e precisa
   *[other] { $pairs } pares estão meio esquecidos e precisam
  } de treino.
reason-only-pair = A lista precisa de um segundo par para poder perguntar.
stage-new = novo
stage-missed = com erro da última vez
stage-untested = ficou por último ou teve dica
stage-fresh = para achar em outro dia
stage-faded = meio esquecido
stage-known = aprendido
today-short-done = Hoje: feito
today-short = Hoje: { $pairs ->
    [one] falta { $pairs }
   *[other] faltam { $pairs }
  }
today = Para hoje: { own-pairs } ({ $kinds }).
today-missed = { $pairs } com erro
today-due = { $pairs } para repetir
today-new = { $pairs ->
    [one] { $pairs } novo
   *[other] { $pairs } novos
  }
today-done = A tarefa de hoje está feita.
come-back-tomorrow = Volte amanhã para treinar { own-pairs }.
come-back = Volte daqui a { own-days } para treinar { own-pairs }.
no-new-pairs = Os pares novos por dia estão em 0.
pair = { $front } = { $back }
recap-missed = Com erro: { $list }.
recap-left = A rodada acabou com { own-pairs } por achar.
recap-nothing = Nenhum erro.

## Statistics

player-latest = { own-games }, a última em { $date }; { own-days } em sequência.
player-none-since = Nenhuma partida desde a de { $date }.
player-none-finished = Nenhuma partida terminada ainda.
player-given-up = Fora da conta, por desistência: { own-games }.
player-against = Contra { $name }, vitórias: { $won }, empates: { $drawn }, derrotas: { $lost }.
player-best = Recorde em { $board }: { own-turns }.
player-best-timed = Recorde em { $board }: { own-turns } e { $time }.
player-knows = Sabe { $known } de { own-pairs } que já viu.
player-knows-of-list = Sabe { $known } de { $listed } da lista, e já viu { own-pairs }.
player-recall = Memória: { $last } de 100.
player-recall-went = A memória foi de { $first } para { $last }, de 100.
player-recall-chart = Memória ao longo do tempo, de 100: { $first } { $chart } { $last }
stats-no-games-yet = Nenhuma partida ainda.
stats-no-games = Nenhuma partida.
stats-games = { own-games } ao todo.
stats-games-given-up = { own-games } ao todo, sem contar { $given_up } com desistência.
stats-scope = { $of_list ->
    [yes] { $title }, { own-pairs }
   *[no] Todas as cartas
  }{ $span ->
    [between] , de { $since } a { $until }
    [since] , desde { $since }
    [until] , até { $until }
   *[all] {""}
  }.
stats-nothing-from = Nada de { $names }.
stats-nothing-in-these-days = Nada de { $names } nestes dias.
stats-joined = { $name } conta aqui como uma só pessoa apenas pelo nome, nos arquivos { $files }.
stats-hardest = Pares mais difíceis
stats-pair = { $front } = { $back }: erro em { $missed } de { $played }
stats-pair-confused = { $front } = { $back }: erro em { $missed } de { $played }, confundido com { $other }
table-name = Nome
table-games = Jogos
table-known = Sabe
table-known-of-met = Sabe/viu
table-last = Última
table-date = DD/MM
table-never = nunca
history-damaged = A linha { $line } foi pulada, pois está danificada.
history-newer = A linha { $line } foi pulada, pois é de uma versão mais nova.
history-too-long = A linha { $line } foi pulada, pois é longa demais.
history-more = Mais { $lines ->
    [one] { $lines } linha foi pulada
   *[other] { $lines } linhas foram puladas
  }.

## Why a game cannot start or a save cannot be opened

error-detail = algum dado está errado
error-empty-board = um tabuleiro precisa de pelo menos uma linha, uma coluna e 2 cartas
error-large-board = { $rows } × { $columns } é grande demais: cabem no máximo 256 cartas, como em 16 × 16
error-odd-board = { $rows } × { $columns } dá um número ímpar de cartas: use um número par de linhas ou de colunas
error-players = um jogo tem de 1 a 8 participantes, e não { $players }
error-stall-limit = o limite de jogadas sem novidade deve ser pelo menos 2, e não { $limit }
error-name-count = há { $names ->
    [one] { $names } nome
   *[other] { $names } nomes
  } para { $players ->
    [one] { $players } participante
   *[other] { $players } participantes
  }
error-empty-name = um nome está vazio: escreva assim: Ana,Rui,bot:hard
error-shared-name = duas pessoas se chamam { $name }: dê um nome diferente a cada uma
error-face-count = há figuras para { own-pairs }, mas o tabuleiro tem { $needed }
error-face-length = um lado está vazio, ou tem mais de { $most } caracteres
error-shared-face = dois pares têm o mesmo lado, “{ $face }”
error-short-list = a lista tem { own-pairs }, mas um tabuleiro de { $rows } × { $columns } precisa de { $needed }
error-few-animals = há animais para { own-pairs }, e não { $needed }: use um tabuleiro menor, ou letras
error-few-pictures = o tema { $theme } tem figuras para { own-pairs }, e não { $needed }: use um tabuleiro menor, ou letras
error-long-review = a partida é longa demais para rever: tem { $flips } cartas viradas, e o limite é { $limit }
history-unfinished = a partida não acabou
history-too-large = a partida é longa demais para o histórico
history-none = não é um histórico de partidas
history-unreadable = não foi possível ler o histórico
save-empty = o arquivo está vazio
save-too-large = é grande demais: o limite é 64 MiB
save-newer = foi salvo por uma versão mais nova, no formato { $version }: atualize e abra de novo
save-damaged = não é um jogo salvo, ou está danificado
setting-unknown = não existe a opção “{ $name }”
setting-value = { $name } não pode ser “{ $value }”
setting-swaps = swaps vai no máximo até { $most }
setting-delay = indique de 0 a 3600 segundos, como 1.5
setting-challenge = está cortado ou danificado
setting-round = from-round precisa do valor seed daquela rodada
setting-not-alone = estuda uma pessoa de cada vez: indique um só nome
setting-no-list = não há lista de onde tirar as cartas

## How a word list was read

own-separator = { $separator ->
    [nothing] nada
    [tab] tabulações
    [comma] vírgulas
    [semicolon] pontos e vírgulas
    [space] espaços
    [dash] travessões
    [arrow] setas
    [spaces] vários espaços
    [script] mudança de alfabeto
    [bold] fim do negrito
    [pronunciation] pronúncias
    [brackets] últimos parênteses
    [hyphen] primeiro hífen
    [lines] fins de linha
   *[mark] “{ $mark }”
  }
reading = Lido como { $kind ->
    [workbook] planilha
    [csv] CSV
    [markdown] tabelas Markdown
    [anki] exportação do Anki
    [quizlet] exportação do Quizlet
    [html] tabelas HTML
    [document] documento
    [anki-package] pacote do Anki
    [json] JSON
   *[typed] lista digitada
  }{ $has_sheet ->
    [yes] , aba “{ $sheet }”
   *[no] {""}
  }{ $has_encoding ->
    [yes] , em { $encoding }
   *[no] {""}
  }{ $has_separator ->
    [yes] , separado por { own-separator }
   *[no] {""}
  }, { $one_column ->
    [yes] coluna { $front }
   *[no] colunas { $front } e { $back }
  }.
quoted-pair = “{ $front }” / “{ $back }”
quoted = “{ $text }”
notice-guessed-encoding = Não está marcado como UTF-8, então foi lido como { $encoding }.
notice-other-encoding = Em { $encoding } ficaria “{ $text }”.
notice-damaged-letters = Linha { $line }: uma letra danificada aparece como �.
notice-could-be-one-column = Também pode ser uma só coluna de palavras.
notice-other-separator = As linhas também podem ser separadas por { own-separator }.
notice-one-column = Lido como uma só coluna, então as duas cartas de cada par são iguais.
notice-padding = O “{ $mark }” nas pontas das linhas foi retirado.
notice-other-sheet = A aba “{ $sheet }” ficou de fora.
notice-note-column = Linha { $line }: a coluna { $column } (“{ $text }”) virou nota, daqui em diante.
notice-other-column = Linha { $line }: a coluna { $column } (“{ $text }”) foi pulada, daqui em diante.
notice-header = Linha { $line }: o cabeçalho { $row } foi pulado.
notice-maybe-header = Linha { $line }: “{ $text }” virou um par, mas pode ser um cabeçalho.
notice-title = Linha { $line }: o título “{ $text }” foi pulado.
notice-comment = Linha { $line }: “{ $text }” foi pulado como comentário.
notice-incomplete = Linha { $line }: “{ $text }” foi pulado, pois falta um lado.
notice-too-long = Linha { $line }: “{ $text }” foi pulado, pois tem mais de { $most } caracteres.
notice-joined = Linha { $line }: “{ $text }” foi juntado ao lado anterior.
notice-other-mark = Linha { $line }: “{ $text }” foi separado por um sinal diferente dos outros.
notice-stray-quote = Linha { $line }: umas aspas que não fecham ficaram como texto.
notice-shared-face = Linha { $line }: { $row } ficou de fora, pois tem um lado igual ao da linha { $earlier }.
notice-spare-separator = Linha { $line }: foi lido “{ $text }”, mas dá para separar em outro lugar.
notice-markup = Linha { $line }: o HTML em “{ $text }” foi mantido. Para tirá-lo, ponha #html:true na primeira linha.
notice-hidden-row = Linha { $line }: uma linha oculta foi pulada.
# Any number fits.
notice-hidden-rows = Linha { $line }: foi pulada a primeira de { $count } linhas ocultas.
notice-hidden-column = A coluna oculta { $column } ficou de fora.
notice-media = { $count ->
    [one] Uma imagem ou um som ficou
   *[other] { $count } imagens e sons ficaram
  } de fora.
notice-more = E mais { $count } assim.
flaw-raised = Linha { $line }: o texto sobrescrito ou subscrito em “{ $text }” ficou entre parênteses.
flaw-struck = Linha { $line }: o texto riscado em “{ $text }” foi mantido.
flaw-mathematics = Linha { $line }: a fórmula em “{ $text }” aparece sem formatação.
flaw-number-format = Linha { $line }: “{ $text }” pode estar diferente na planilha.
flaw-symbol = Linha { $line }: um símbolo ou uma imagem de “{ $text }” ficou de fora.
flaw-no-value = Linha { $line }: “{ $text }” foi pulado, pois é uma fórmula sem valor salvo. Abra a planilha e salve-a.
flaw-formula-error = Linha { $line }: o erro “{ $text }” foi pulado.
flaw-occlusion = Linha { $line }: foi pulada uma nota que esconde partes de uma imagem.
remedy-split = Separar as linhas
remedy-use = Usar
remedy-keep = Manter
remedy-skip = Pular
remedy-keep-both = Manter os dois
remedy-other = Ler desse jeito

## Why a file gives no list

list-too-large = é grande demais: o limite é 16 MiB
list-too-much = fica grande demais ao descompactar: copie as linhas de que precisa para um arquivo novo
list-unreadable = não foi possível ler
list-damaged-workbook = é uma planilha danificada: abra-a num programa de planilhas e salve de novo
list-damaged-document = é um documento danificado: abra-o num editor de texto e salve de novo
list-damaged-package = é um pacote do Anki danificado: exporte-o do Anki de novo
list-encrypted = está protegido: abra-o no programa dele e salve sem senha
list-database = é um banco de dados: se for do Anki, escolha lá Arquivo, Exportar, e depois um pacote ou notas em texto simples
list-none = não é um texto nem uma planilha com uma lista: copie a lista para uma planilha e salve como “CSV UTF-8”
list-bad-text = linha { $line }: não é { $encoding } válido: salve como “CSV UTF-8”
list-bad-json = linha { $line }: não é JSON válido: veja se falta ou sobra ali vírgula, aspas ou colchete
list-no-such-sheet = não tem essa aba, só { $sheets }
list-no-pairs = não tem pares: cada linha precisa de uma ou duas células, como gato,cat
file-pdf = é um PDF: selecione a lista, copie e cole num arquivo de texto
file-old-document = é um documento em formato antigo: abra-o num editor de texto e salve como .docx ou .odt
file-rare-workbook = é uma planilha em formato raro: abra-a num programa de planilhas e salve como .xlsx ou .ods
file-iwork = é do Pages, Numbers ou Keynote: escolha lá Arquivo, Exportar Para, e depois Word ou Excel
file-presentation = é uma apresentação: copie a lista dos slides e cole num arquivo de texto
file-book = é um livro digital: copie a lista e cole num arquivo de texto
file-web-page = é uma página da web sem tabela: abra-a, copie a lista e cole num arquivo de texto
file-kvtml = é uma lista KVTML: abra-a no Parley ou no KWordQuiz e exporte como CSV
file-xml = é XML: abra-o no programa que o criou e exporte a lista como CSV
file-h5p = é uma atividade H5P: abra-a no editor dela e copie as palavras para uma planilha
file-google = é um atalho do Google Drive: abra-o e escolha Arquivo, Baixar, e depois Word ou Excel
file-picture = é uma imagem: se ela mostra uma lista, digite as palavras num arquivo de texto
file-sound = é um som, e não uma lista: digite as palavras num arquivo de texto
file-video = é um vídeo, e não uma lista: digite as palavras num arquivo de texto
file-archive = é um arquivo compactado: descompacte-o e escolha a lista que está nele
file-program = é um programa, e não uma lista: escolha o arquivo com as palavras
file-utf32 = é texto em UTF-32: abra-o num editor e salve como UTF-8
file-game = é um jogo salvo, um histórico ou um backup deste jogo: escolha a lista que foi jogada
zip-damaged = não foi possível descompactar
zip-encrypted = precisa de senha
zip-too-large = fica grande demais ao descompactar
option-columns = indique dois números de coluna a partir de 1, como 1,3
option-separator = indique o texto entre os lados, como = ou tab, ou none; aspas não servem
option-encoding = indique um nome como utf-8, windows-1252, iso-8859-2, koi8-r, macintosh ou shift_jis
option-language = indique o código de um idioma, como en ou pt

## The themes' pictures

picture-1f436 = cachorro
picture-1f438 = sapo
picture-1f437 = porco
picture-1f41f = peixe
picture-1f98b = borboleta
picture-1f418 = elefante
picture-1f980 = caranguejo
picture-1f427 = pinguim
picture-1f981 = leão
picture-1f422 = tartaruga
picture-1f41d = abelha
picture-1f419 = polvo
picture-1f989 = coruja
picture-1f40c = caracol
picture-1f992 = girafa
picture-1f433 = baleia
picture-1f41e = joaninha
picture-1f993 = zebra
picture-1f40d = cobra
picture-1f413 = galo
picture-1f430 = coelho
picture-1f42b = camelo
picture-1f987 = morcego
picture-1f404 = vaca
picture-1f412 = macaco
picture-1f986 = pato
picture-1f40a = crocodilo
picture-1f994 = ouriço
picture-1f98a = raposa
picture-1f43c = panda
picture-1f99a = pavão
picture-1f411 = ovelha
picture-1f40e = cavalo
picture-1f998 = canguru
picture-1f99c = papagaio
picture-1f41b = lagarta
picture-1f431 = gato
picture-1f988 = tubarão
picture-1f9a2 = cisne
picture-1f401 = rato
picture-1f98c = cervo
picture-1f41c = formiga
picture-1f428 = coala
picture-1f98f = rinoceronte
picture-1f990 = camarão
picture-1f995 = dinossauro
picture-1f42f = tigre
picture-1f985 = águia
picture-1f410 = cabra
picture-1f984 = unicórnio
picture-1f34e = maçã
picture-1f34c = banana
picture-1f347 = uvas
picture-1f353 = morango
picture-1f349 = melancia
picture-1f352 = cerejas
picture-1f34d = abacaxi
picture-1f34b = limão
picture-1f95d = kiwi
picture-1f955 = cenoura
picture-1f33d = milho
picture-1f966 = brócolis
picture-1f346 = berinjela
picture-1f951 = abacate
picture-1f9c0 = queijo
picture-1f968 = pretzel
picture-1f950 = croissant
picture-1f35e = pão
picture-1f355 = pizza
picture-1f354 = hambúrguer
picture-1f35f = batata frita
picture-1f32d = cachorro-quente
picture-1f35d = macarrão
picture-1f373 = ovo frito
picture-1f37f = pipoca
picture-1f366 = sorvete
picture-1f369 = rosquinha
picture-1f36a = biscoito
picture-1f382 = bolo
picture-1f36d = pirulito
picture-1f36b = chocolate
picture-1f95b = leite
picture-1f697 = carro
picture-1f68c = ônibus
picture-1f692 = caminhão de bombeiros
picture-1f691 = ambulância
picture-1f693 = carro de polícia
picture-1f695 = táxi
picture-1f69c = trator
picture-1f69a = caminhão
picture-1f6b2 = bicicleta
picture-1f6f4 = patinete
picture-1f6f5 = moto
picture-1f682 = trem
picture-1f681 = helicóptero
picture-1f680 = foguete
picture-26f5 = veleiro
picture-1f6a2 = navio
picture-1f6f8 = disco voador
picture-1f6a0 = teleférico
picture-1f991 = lula
picture-1f99e = lagosta
picture-1f421 = baiacu
picture-1f420 = peixe tropical
picture-1f42c = golfinho
picture-1f41a = concha
picture-1f30a = onda
picture-2693 = âncora
picture-1f334 = coqueiro
picture-1f9dc = sereia
picture-1f534 = círculo
picture-1f7e6 = quadrado
picture-1f53a = triângulo
picture-2b50 = estrela
picture-1f536 = losango
picture-1f49a = coração
picture-1f319 = lua
picture-2795 = mais
picture-274c = xis
picture-2b55 = anel
picture-1f4a7 = gota
picture-26a1 = raio
picture-1f300 = espiral
picture-2753 = interrogação
picture-27b0 = laço
picture-1f4a0 = flor
picture-1f532 = moldura
picture-1f3b5 = nota musical
picture-1f9f8 = ursinho
picture-1f388 = balão
picture-1fa81 = pipa
picture-1fa80 = ioiô
picture-1f9e9 = quebra-cabeça
picture-1f3b2 = dado
picture-26bd = bola de futebol
picture-1f3c0 = bola de basquete
picture-1f941 = tambor
picture-1f3ba = trompete
picture-1f3b8 = guitarra
picture-1f3a8 = tintas
picture-1f381 = presente
picture-1f6f9 = skate
picture-1f3a0 = carrossel
picture-1f3d3 = pingue-pongue
picture-1f451 = coroa
picture-1f3af = alvo
picture-1f33b = girassol
picture-1f337 = tulipa
picture-1f339 = rosa
picture-1f338 = flor de cerejeira
picture-1f333 = árvore
picture-1f335 = cacto
picture-1f340 = trevo
picture-1f341 = folha
picture-1f344 = cogumelo
picture-1f330 = castanha
picture-1f308 = arco-íris
picture-1f31e = sol
picture-1f3e1 = casa
