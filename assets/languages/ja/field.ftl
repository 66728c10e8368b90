### A round of roping, and its results.

field-mixed = まざってる！
field-more-loops = あと{ $count }！
field-not-now = まだだよ！
field-frayed = きれた！
field-trampled = ドシン！
field-stolen = よこどり！
field-out-of-rope = ロープぎれ！
field-too-many = あふれちゃう！

field-quota-met = ノルマクリア！
field-feat-done = おだいクリア！
field-great-haul = たいりょう！
field-grand-haul = よつばクローバー！
field-golden-hour = ゆうやけタイム！
field-regular-home = { $name } おかえり！

goal-points = { $count }てん とろう
goal-orders = カード{ $count }まい
goal-reunite = おやこ{ $count }くみを おうちへ
goal-riddle = { $count }かいで みんな おうちへ
goal-guard = ごちそうを まもろう
goal-boss = おうさまを かこもう
goal-young-boss = おうじさまを かこもう
# The counter ひき changes its sound with the number, here and in the feats. Counts past 30 keep the plain form.
goal-bring-home =
    { $count }{ $count ->
        [1] ぴき
        [3] びき
        [6] ぴき
        [8] ぴき
        [10] ぴき
        [11] ぴき
        [13] びき
        [16] ぴき
        [18] ぴき
        [20] ぴき
        [21] ぴき
        [23] びき
        [26] ぴき
        [28] ぴき
        [30] ぴき
       *[other] ひき
    }を おうちへ
goal-guard-for = { $count }びょう まもろう
goal-quota = ノルマ{ $points }てん
goal-score = めざせ{ $points }てん
goal-so-far = { $goal }（{ $standing }）

trial-chase = とまったら かこもう
trial-escort = さきに けらいを かこもう
trial-lure = おやつで つれていこう
trial-coil = ぐるぐる まこう
trial-parade = ぎょうれつごと かこもう

left-hauls = あと { $count }かい
left-snacks = ごちそう のこり{ $count }こ
left-seconds = のこり { $count }びょう
left-paid = { $left }：+{ $points }

feat-herd =
    わっか1つで { $count }{ $count ->
        [1] ぴき
        [3] びき
        [6] ぴき
        [8] ぴき
        [10] ぴき
        [11] ぴき
        [13] びき
        [16] ぴき
        [18] ぴき
        [20] ぴき
        [21] ぴき
        [23] びき
        [26] ぴき
        [28] ぴき
        [30] ぴき
       *[other] ひき
    }
feat-combos = いちどに 2しゅるい { $count }かい
feat-haul =
    いちどに { $count }{ $count ->
        [1] ぴき
        [3] びき
        [6] ぴき
        [8] ぴき
        [10] ぴき
        [11] ぴき
        [13] びき
        [16] ぴき
        [18] ぴき
        [20] ぴき
        [21] ぴき
        [23] びき
        [26] ぴき
        [28] ぴき
        [30] ぴき
       *[other] ひき
    }
feat-kinds = いちどに { $count }しゅるい
feat-streak = 3びき いじょう { $count }れんぞく
feat-worth = いちどに { $points }てん
feat-lured =
    おやつ1つで { $count }{ $count ->
        [1] ぴき
        [3] びき
        [6] ぴき
        [8] ぴき
        [10] ぴき
        [11] ぴき
        [13] びき
        [16] ぴき
        [18] ぴき
        [20] ぴき
        [21] ぴき
        [23] びき
        [26] ぴき
        [28] ぴき
        [30] ぴき
       *[other] ひき
    }
feat-frozen =
    じかんを とめて { $count }{ $count ->
        [1] ぴき
        [3] びき
        [6] ぴき
        [8] ぴき
        [10] ぴき
        [11] ぴき
        [13] びき
        [16] ぴき
        [18] ぴき
        [20] ぴき
        [21] ぴき
        [23] びき
        [26] ぴき
        [28] ぴき
        [30] ぴき
       *[other] ひき
    }
feat-catch = { $species } おうちへ ×{ $count }

ending-sundown = ひぐれだ！
ending-overrun = おおさわぎ！
ending-solved = せいかい！
ending-out-of-hauls = もう おしまい！
ending-picnic-saved = まもりきった！
ending-picnic-gone = たべられた！
ending-caught = ゲット！

results-passed = おかえり！
results-failed = おしい！
results-orders-filled = カード クリア！
results-reunited = あえたね！
results-drawn = ひきわけ！
results-wins = { $name }の かち！
results-new-best = しんきろく
results-best = ベスト { $points }
results-feat-kept = おだいの ほしは クリアで もらえるよ
results-record = だい{ $number }い
results-next-rank = つぎの ランクは { $points }てん
player = プレイヤー{ $number }

aid-longer-day = じかん ふやす
aid-more-snacks = ごちそう ふやす
aid-extra-haul = 1かい ふやす
aid-slower-game = ゆっくりにする
aid-undo = せっていで もどせるよ

rank-1 = もんばん
rank-2 = バケツがかり
rank-3 = おせわがかり
rank-4 = しいくいん
rank-5 = カウボーイ
rank-6 = えんちょう
rank-7 = ロープめいじん
rank-8 = レジェンド
