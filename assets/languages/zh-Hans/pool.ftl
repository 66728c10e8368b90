### Pool.

pool-spin = 旋转
pool-fine-aim = 微调
pool-lasso = 绳子
pool-follow = 高杆
pool-draw = 低杆
pool-break-mark = 开球
pool-too-soft = 太轻了
pool-solids = 全色
pool-stripes = 条纹
pool-either = 都行
pool-eight = 8号

pool-shot = 第{ $number }杆
pool-par = 标准{ $number }杆
pool-shot-and-par = { $shot } · { $par }
pool-you = 你
pool-computer = 电脑
pool-open-table = 还没分球
pool-winner = 赢家
pool-runner-up = 第二名

trick-bank = 反弹进洞
trick-hedge-first = 先碰树篱
trick-knock-on = 连环撞
trick-two-in-one = 一杆两只
trick-long = 远距离进洞

hint-aim = 在草地上拖动来瞄准
hint-aim-at-burrow = 拖一拖，让一个洞亮起来
hint-shoot = 拉动把手，再松手
hint-pull-straight = 笔直往后拉，再松手
hint-break = 拉过黄线，再松手开球
hint-wheel = 转动滚轮，瞄得更准
hint-spin = 旋转能改变草球的方向
hint-spin-to-stay-out = 旋转能让草球不进洞
hint-spin-dot = 上下拖动小圆点
hint-call = 带圈的洞就是你选的洞
hint-call-is-lit = 这样打，就选亮着的洞
hint-hurry = 按住可快进
hint-keys = 左右键瞄准，上键拉把手
hint-space = 空格键击球
hint-arrows = 方向键移动，回车键放好
hint-hand = 把草球拖到哪里都行
hint-throw = 画个圈，套住一只犰狳
hint-tow = 把它拖到更好的地方

foul-by-you = 你犯规了
foul-by = { $name }犯规了
foul-because = { $foul }：{ $reason }
foul-scratch = 草球进洞
foul-nothing-hit = 没碰到球
foul-wrong-ball = 先碰错了球
foul-no-cushion = 没碰到树篱
foul-weak-break = 开球太轻
foul-in-your-hand = 你可以移动草球
foul-in-hand = { $name }可以移动草球
foul-lost-hay = 草球进洞：多记一杆

pool-trick-done = 花式进洞！
pool-you-break = 你来开球
pool-breaks = { $name }开球
pool-your-turn = 轮到你了
pool-turn = 轮到{ $name }了
pool-you-take-solids = 你打全色球
pool-takes-solids = { $name }打全色球
pool-you-take-stripes = 你打条纹球
pool-takes-stripes = { $name }打条纹球

pool-cleared = 晚安！
pool-all-in = 全都进洞啦
pool-within-par = 不超过{ $count }杆
pool-trick = 花式：{ $trick }
pool-shots = 杆
pool-shots-by = 杆（{ $name }）
pool-you-win = 你赢啦！
pool-you-sent-eight = 你把8号送回了家
pool-sent-eight = { $name }把8号送回了家
pool-your-eight-too-soon = 你太早打进了8号
pool-eight-too-soon = { $name }太早打进了8号
pool-your-foul-on-eight = 你打8号时犯规了
pool-foul-on-eight = { $name }打8号时犯规了
pool-your-wrong-burrow = 你打错了洞
pool-wrong-burrow = { $name }打错了洞
