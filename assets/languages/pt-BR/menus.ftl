### Os menus e os avisos.

game-title = Sundown Roundup
loading = Acordando o leão…

play = Jogar
continue = Continuar
quit = Sair
back = Voltar
next = Seguir
retry = De novo
map = Mapa
settings = Ajustes
pause = Pausar
resume = Retomar
undo = Desfazer
skip = Pular
dismiss = OK

spoken-score = Pontos
spoken-shots = Tacadas
spoken-seconds-left = Segundos restantes
spoken-goal = Objetivo
spoken-feat = Missão
spoken-hauls-left = Jogadas restantes
spoken-stars = Estrelas
spoken-pages = Páginas
spoken-power = Força

paused = Pausa
pause-hint = Deslize até um canto
pause-let-go-to-resume = Solte para retomar
pause-let-go-for-map = Solte para ir ao mapa
pause-let-go-to-retry = Solte para recomeçar

settings-music = Música
settings-effects = Efeitos
settings-haptics = Vibração
settings-tap-to-lasso = Laço com toque
settings-reduced-motion = Menos movimento
settings-larger-text = Letra maior
settings-left-handed = Para canhotos
settings-game-speed = Velocidade { $percent }%
settings-slower = Mais devagar
settings-faster = Mais rápido
settings-export-save = Exportar dados
settings-import-save = Importar dados
settings-licences = Licenças
settings-language = Idioma
settings-device-language = Automático

season-spring = Primavera
season-summer = Verão
season-autumn = Outono
season-winter = Inverno
day = Dia { $number }
table = Mesa { $number }
more-games = Mais jogos
game-stampede = Correria
game-stroll = Passeio
game-together = Juntos
game-team = Dupla
game-rivals = Rivais
game-eight-ball = Bola oito
blurb-stampede = Sem fim
blurb-stroll = Sem relógio
blurb-together = Para dois
blurb-eight-ball = Escolha o rival
rival-friend = Amigo
rival-easy = Fácil
rival-medium = Médio
rival-hard = Difícil

pen = Cercado: { $species }
pen-feed = Dar comida
pen-stroke = Fazer carinho
pen-lift = Levantar
pen-dance = Dançar

album = Álbum
album-animals = Animais
album-regulars = Amigos
album-gifts = Prêmios
album-poke = Tocar
album-dance = Dançar
album-rest = Parar
album-page = Página { $number }
album-unmet = Quem será?
album-unmet-line = Continue jogando e descubra antes do pôr do sol.
album-home = Em casa
album-best-haul = Maior jogada
album-richest-haul = Melhor jogada
album-regular = Amigo { $number }
album-at-large = Ainda está por aí. Procure um brilho.
album-previous = Anterior
album-find = Achar
album-gift = Prêmio { $number }
album-plain-rope = Corda comum
album-toy-line = Está esperando no cercado, lá no mapa.
album-rope-line = Uma corda nova para laçar.
album-thanks = Valeu!

daily-title = Rodeio do dia
daily-calendar = Calendário
daily-earlier-month = Mês anterior
daily-later-month = Próximo mês
daily-earlier-day = Dia anterior
daily-later-day = Próximo dia
daily-copy = Copiar
daily-copied = Copiado!
daily-not-copied = Não deu para copiar aqui. Seu resultado é: { $line }
daily-line =
    { $score ->
        [0] Sundown Roundup { $date }: { $score } pontos, { $stars }/3 estrelas
        [one] Sundown Roundup { $date }: { $score } ponto, { $stars }/3 estrelas
       *[other] Sundown Roundup { $date }: { $score } pontos, { $stars }/3 estrelas
    }
twist-crowds = Tudo misturado
twist-strays = Sozinhos
twist-strain = Superbandos
twist-raids = Olha o elefante!
twist-dusk = Anoitecer
twist-porcupine = Espinhos
twist-tortoise = Hora da tartaruga
twist-orders = Cartões do tratador
twist-reunite = Cadê a mamãe?
twist-guard = Pega-lanche
twist-boss = Pegue o rei

credits = Créditos
credits-home = Todos em casa
credits-home-words = Da primeira zebra da primavera ao último pinguim do inverno
credits-game = O jogo
credits-game-words = Regras, desenhos e música dos autores de Sundown Roundup
credits-lettering = Letras
credits-lettering-words = { $fonts }, sob a licença SIL Open Font License 1.1
credits-made-with = Feito com
credits-made-with-words = Rust, macroquad e os outros programas livres listados em Ajustes
credits-good-night = Boa noite!
credits-good-night-words = Obrigado por jogar

saving-repaired = Uma cópia dos seus dados estava danificada, então a outra foi usada.
saving-lost = Seus dados estavam danificados. Eles foram postos à parte, e o jogo começa do zero.
saving-newer = Seus dados são de uma versão mais nova e ficam como estão. Atualize o jogo para voltar a salvar.
saving-unreadable = Não foi possível ler seus dados. Eles ficam como estão, e nada será salvo até que sejam lidos.
saving-disk-full = O disco está cheio. Você pode jogar, mas o progresso não está sendo salvo.
saving-read-only = A pasta de dados é somente leitura. Você pode jogar, mas o progresso não está sendo salvo.
saving-failed = Falha ao salvar. Você pode jogar, mas o progresso não está sendo salvo.
saving-again = O jogo voltou a salvar, e todo o seu progresso foi mantido.
saving-game-lost = Esta versão não conseguiu abrir uma partida inacabada. Suas estrelas estão seguras.
saving-crashed = Desculpe, algo deu errado da última vez. Há um relatório em { $path }
saving-refused = Este navegador não deixa o jogo salvar. Você pode jogar e exportar seus dados em Ajustes.
saving-suggest-installing = Para não perder suas estrelas, escolha Compartilhar e depois Adicionar à Tela de Início.
saving-suggest-moving = Para não perder suas estrelas, exporte seus dados em Ajustes. Depois escolha Compartilhar, Adicionar à Tela de Início e importe os dados lá.

transfer-export-title = Exportar de Sundown Roundup
transfer-import-title = Importar para Sundown Roundup
transfer-exported = Seus dados foram exportados como { $file }
transfer-not-exported = Não foi possível exportar os dados: { $cause }
transfer-imported = Esses dados foram unidos aos seus. Estrelas novas: { $stars }
transfer-unread = Não foi possível ler o arquivo: { $cause }. Nada mudou.
transfer-not-a-save = Esse arquivo não contém dados de Sundown Roundup. Nada mudou.
transfer-damaged = Esses dados estão danificados, então exporte de novo. Nada mudou.
transfer-newer = Esses dados são de uma versão mais nova, então atualize o jogo antes. Nada mudou.
transfer-too-large = Esse arquivo é grande demais para ser do jogo. Nada mudou.

cause-missing = o arquivo ou a pasta não existe
cause-folder = é uma pasta
cause-special-file = não é um arquivo comum
cause-permission = a permissão foi negada
cause-read-only = esse disco é somente leitura
cause-disk-full = esse disco está cheio
cause-storage-full = esse armazenamento está cheio
cause-storage-failed = esse armazenamento falhou ou está inacessível
cause-memory = não há memória suficiente
cause-busy = o arquivo anterior ainda está sendo copiado
cause-dialog-failed = o seletor de arquivos falhou
cause-no-file-named = o seletor não indicou nenhum arquivo
cause-android-closed = o Android fechou o jogo antes de terminar
cause-android-no-picker = o app Arquivos deste aparelho está ausente ou desativado
cause-ios-no-picker = o iOS não conseguiu abrir o seletor de arquivos
cause-linux-no-dialog = nenhum seletor de arquivos pôde ser aberto; instale zenity ou xdg-desktop-portal-gtk
cause-macos-no-dialog = o macOS não conseguiu abrir o seletor de arquivos
cause-windows-no-dialog = o Windows não conseguiu abrir o seletor de arquivos
