### A página web do jogo.

page-downloading = Baixando
page-tap-for-sound = Toque para ouvir
page-download-recording = Baixar gravação
page-too-old = Este navegador não roda Sundown Roundup, que precisa de WebAssembly e WebGL 2. Reinicie o navegador ou tente um mais novo.
page-not-served = Sundown Roundup não abre como arquivo. Coloque a pasta dele em um servidor web e abra por lá.
page-not-downloaded = Não foi possível baixar o jogo. Verifique a conexão.
page-try-again = Repetir
page-no-picture = O navegador parou a imagem do jogo. Se ela não voltar, reinicie o navegador.
page-reload = Atualizar
page-crashed = Desculpe, algo deu errado. Você pode continuar de onde o jogo foi salvo.
page-play-on = Continuar
page-download-report = Baixar relatório

page-met = feito
page-unmet = não feito
page-stars = estrelas
