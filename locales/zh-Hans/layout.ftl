### What every page has. docs/languages.md says how these files are written.

language-name = 简体中文
language-direction = ltr
language-has-spaces = no

usual-site-name = 尼姆

usual-site-title = 来玩尼姆游戏
site-description = 轮流取石子，最后一颗定胜负。

nav-label = 主导航
nav-new-game = 新对局
nav-games = 我的对局
nav-learn = 学习
nav-daily = 每日
nav-rules = 规则
nav-puzzles = 谜题
nav-teach = 教学
nav-code = 课堂代码
nav-analysis = 分析
nav-charts = 胜负表
nav-worksheets = 练习单
nav-import = 粘贴消息
nav-privacy = 隐私
nav-languages = 语言
