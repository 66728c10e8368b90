### The web page round the game.

page-downloading = 正在下载
page-tap-for-sound = 点击打开声音
page-download-recording = 下载记录
page-too-old = 这个浏览器无法运行 Sundown Roundup，游戏需要 WebAssembly 和 WebGL 2。请重新打开浏览器，或换用更新的浏览器。
page-not-served = Sundown Roundup 不能作为文件打开。请把它的文件夹放到网页服务器上，再从那里打开。
page-not-downloaded = 无法下载游戏。请检查网络连接。
page-try-again = 重试
page-no-picture = 浏览器中断了游戏画面。如果画面没有回来，请重新打开浏览器。
page-reload = 重新加载
page-crashed = 对不起，出了问题。可以从上次的存档继续。
page-play-on = 继续玩
page-download-report = 下载报告

page-met = 已完成
page-unmet = 未完成
page-stars = 颗星
