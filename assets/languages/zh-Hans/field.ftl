### A round of roping, and its results.

field-mixed = 只圈一种！
field-more-loops = 还差{ $count }圈！
field-not-now = 还不行！
field-frayed = 扎断了！
field-trampled = 踩断了！
field-stolen = 被偷了！
field-out-of-rope = 绳子不够！
field-too-many = 动物太多啦！

field-quota-met = 达标啦！
field-feat-done = 挑战成功！
field-great-haul = 大丰收！
field-grand-haul = 超级四叶草！
field-golden-hour = 黄金时刻！
field-regular-home = { $name }回家啦！

goal-points = 得到{ $count }分
goal-orders = 完成{ $count }张卡片
goal-reunite = 送{ $count }对母子回家
goal-riddle = 用{ $count }趟全送回家
goal-guard = 守住点心
goal-boss = 抓住大王
goal-young-boss = 抓住王子
goal-bring-home = 送{ $count }只回家
goal-guard-for = 守住{ $count }秒
goal-quota = 目标{ $points }分
goal-score = 得到{ $points }分
goal-so-far = { $goal }（{ $standing }）

trial-chase = 等他停下再圈住
trial-escort = 先圈住他的卫兵
trial-lure = 用零食带他走
trial-coil = 绕着他多画几圈
trial-parade = 圈住整个队伍

left-hauls = 还剩{ $count }趟
left-snacks = 还剩{ $count }块点心
left-seconds = 还剩{ $count }秒
left-paid = { $left }：+{ $points }

feat-herd = 一圈套住{ $count }只
feat-combos = 一趟送两种，共{ $count }次
feat-haul = 一趟送{ $count }只
feat-kinds = 一趟送{ $count }种
feat-streak = 连续{ $count }趟送3只以上
feat-worth = 一趟得{ $points }分
feat-lured = 一块零食引来{ $count }只
feat-frozen = 时间停住时送{ $count }只
feat-catch = 送{ $count }只{ $species }回家

ending-sundown = 日落啦！
ending-overrun = 大狂奔！
ending-solved = 解开啦！
ending-out-of-hauls = 机会用完了！
ending-picnic-saved = 点心保住啦！
ending-picnic-gone = 点心没了！
ending-caught = 抓住啦！

results-passed = 都回家啦！
results-failed = 差一点！
results-orders-filled = 卡片完成！
results-reunited = 团圆啦！
results-drawn = 平局！
results-wins = { $name }赢啦！
results-new-best = 新纪录
results-best = 最高{ $points }分
results-feat-kept = 过关后就能得到挑战星
results-record = 第{ $number }名
results-next-rank = 到{ $points }分升级
player = 玩家{ $number }

aid-longer-day = 多些时间
aid-more-snacks = 多些点心
aid-extra-haul = 多送一趟
aid-slower-game = 放慢游戏
aid-undo = 可在设置里关闭

rank-1 = 小门卫
rank-2 = 提水员
rank-3 = 小帮手
rank-4 = 饲养员
rank-5 = 小牛仔
rank-6 = 园长
rank-7 = 套圈大师
rank-8 = 动物园传奇
