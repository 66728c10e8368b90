### Pool.

pool-spin = スピン
pool-fine-aim = こまかく
pool-lasso = ロープ
pool-follow = おし
pool-draw = ひき
pool-break-mark = しるし
pool-too-soft = よわいよ
pool-solids = むじ
pool-stripes = しましま
pool-either = どれでも
pool-eight = 8ばん

pool-shot = { $number }かいめ
pool-par = めやす{ $number }
pool-shot-and-par = { $shot }・{ $par }
pool-you = きみ
pool-computer = あいて
pool-open-table = どれでも いい
pool-winner = かち
pool-runner-up = おしい

trick-bank = はねかえり
trick-hedge-first = さきに かきね
trick-knock-on = たまつき
trick-two-in-one = いちどに 2つ
trick-long = とおくから

hint-aim = しばふを なぞって ねらおう
hint-aim-at-burrow = あなが ひかるまで なぞろう
hint-shoot = レバーを ひいて はなそう
hint-pull-straight = まっすぐ うしろに ひいて うとう
hint-break = しるしの さきまで ひいて うとう
hint-wheel = ダイヤルで こまかく ねらおう
hint-spin = スピンで わらだまを あやつろう
hint-spin-to-stay-out = スピンで わらだまを まもれるよ
hint-spin-dot = あかい まるを うえか したへ
hint-call = わっかの ある あなに いれよう
hint-call-is-lit = このままだと ひかる あなに きまるよ
hint-hurry = ながおしで はやおくり
hint-keys = さゆうキーで ねらい、うえキーで ひく
hint-space = スペースで うつ
hint-arrows = やじるしで うごかし、エンターで きめる
hint-hand = わらだまを すきな ところへ
hint-throw = ねぼすけを わっかで かこもう
hint-tow = いい ところへ ひっぱろう

foul-by-you = きみの ミス
foul-by = { $name }の ミス
foul-because = { $foul }：{ $reason }
foul-scratch = わらだまが おちた
foul-nothing-hit = からぶり
foul-wrong-ball = ちがう たまに あてた
foul-no-cushion = かきねに とどかない
foul-weak-break = よわすぎた
foul-in-your-hand = わらだまを うごかせるよ
foul-in-hand = { $name }は わらだまを うごかせるよ
foul-lost-hay = わらだまが おちた：1かい ふえるよ

pool-trick-done = わざ せいこう！
pool-you-break = きみから
pool-breaks = { $name }から
pool-your-turn = きみの ばん
pool-turn = { $name }の ばん
pool-you-take-solids = きみは むじ
pool-takes-solids = { $name }は むじ
pool-you-take-stripes = きみは しましま
pool-takes-stripes = { $name }は しましま

pool-cleared = おやすみ！
pool-all-in = みんな ねたよ
pool-within-par = { $count }かいまでに クリア
pool-trick = わざ：{ $trick }
pool-shots = かい
pool-shots-by = かい（{ $name }）
pool-you-win = きみのかち！
pool-you-sent-eight = きみが 8ばんを いれたよ
pool-sent-eight = { $name }が 8ばんを いれたよ
pool-your-eight-too-soon = 8ばんを いれるのが はやすぎたよ
pool-eight-too-soon = { $name }の 8ばんが はやすぎたよ
pool-your-foul-on-eight = きみが 8ばんで ミスしたよ
pool-foul-on-eight = { $name }が 8ばんで ミスしたよ
pool-your-wrong-burrow = きみが ちがう あなに いれたよ
pool-wrong-burrow = { $name }が ちがう あなに いれたよ
