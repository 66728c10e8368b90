### The web page round the game.

page-downloading = ダウンロード中
page-tap-for-sound = タップで音を出す
page-download-recording = 記録をダウンロード
page-too-old = このブラウザではSundown Roundupを動かせません。WebAssemblyとWebGL 2が必要です。再起動するか、新しいブラウザを使ってください。
page-not-served = Sundown Roundupはファイルとしては開けません。フォルダをウェブサーバーに置き、そこから開いてください。
page-not-downloaded = ゲームをダウンロードできませんでした。接続を確認してください。
page-try-again = もう一度
page-no-picture = ブラウザがゲームの描画を止めました。戻らないときは、ブラウザを再起動してください。
page-reload = 再読込
page-crashed = すみません、問題が起きました。最後に保存したところから続けられます。
page-play-on = 続ける
page-download-report = レポートを保存

page-met = クリア
page-unmet = 未クリア
page-stars = 個の星
