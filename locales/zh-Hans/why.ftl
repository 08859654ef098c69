### Why a position is won or lost.

why-rounds = 每步最多取 { $most } 颗，所以不管一方从某堆取几颗，另一方都能凑成 { $round } 颗。每满 { $round } 颗就可以抵消，一堆只算余下的颗数。
why-one-left-over = 余下一颗的堆，就相当于单颗堆。

why-lone-heap =
    { $ending ->
       *[normal] 所以在“取完者胜”中，每次留下的颗数都是 { $round } 的倍数，就能赢。
        [misere] 所以在“取完者负”中，每次留下的颗数都比 { $round } 的倍数多一，就能赢。
    }
why-lone-heap-won = 轮到的一方能做到这一点。
why-lone-heap-lost = 轮到的一方遇到的正是这种局面。

why-singles = 每堆都不超过一颗，所以只看是奇数还是偶数。
why-singles-counted = 每堆算下来都不超过一颗，所以只看是奇数还是偶数。
why-singles-aim =
    { $ending ->
       *[normal] 在“取完者胜”中，留下偶数个单颗堆就能赢。
        [misere] 在“取完者负”中，留下奇数个单颗堆就能赢。
    }
why-singles-lost =
    { $count ->
        [0] 轮到的一方遇到的正是这种局面：一个也没有，而零是偶数。
       *[other] 轮到的一方遇到的正是这种局面：有 { $count } 个。
    }
why-singles-won = 现在有 { $count } 个，轮到的一方取走一个就行。
why-singles-none-yet = 现在一个也没有，但从任意一堆取 { $most } 颗，就有一个了。

why-only-heap = 只有一堆还有石子，轮到的一方可以全部取走。
why-only-heap-counted = 算下来只有一堆还有石子，轮到的一方可以把它算下来的颗数全部取走。
why-one-big-heap =
    { $count ->
        [0] 只有一堆多于一颗。
       *[other] 只有一堆多于一颗，另有 { $count } 个单颗堆。
    }
why-one-big-heap-counted =
    { $count ->
        [0] 算下来只有一堆多于一颗。
       *[other] 算下来只有一堆多于一颗，另有 { $count } 个单颗堆。
    }
why-cut-it-down =
    { $ending ->
       *[normal] 轮到的一方可以把这个大堆取到剩一颗或一颗不剩，使单颗堆的个数是偶数。在“取完者胜”中，这样就能赢。
        [misere] 轮到的一方可以把这个大堆取到剩一颗或一颗不剩，使单颗堆的个数是奇数。在“取完者负”中，这样就能赢。
    }

why-twins = 各堆两两成对，每对都一样多，所以不管怎么取，对方都有办法应对。
why-twins-reply =
    { $ending ->
       *[normal] 对方会让这一对重新一样多，从而取到最后一颗。
        [misere] 如果只剩一个大堆，对方就留下奇数个单颗堆。在那之前，对方会让这一对重新一样多。
    }
why-one-two-three =
    { $ending ->
       *[normal] 1、2、3 颗的三堆是个陷阱。不管怎么取，对方都能只留下一样多的两堆，然后每一步都照着取。
        [misere] 1、2、3 颗的三堆是个陷阱。不管怎么取，对方都能留下各有 2 颗的两堆，或奇数个单颗堆。
    }
why-trap = { $position } 和 1、2、3 一样，是个陷阱。不管怎么取，对方都能留下更小的陷阱，或用更简单的办法取胜，比如留下一样多的两堆。
why-paired = 把每堆从大到小分成 8、4、2、1 颗这样的组。每一组都成对，怎么取都会拆散一对。
why-paired-reply =
    { $ending ->
       *[normal] 对方会让各组重新成对，从而取到最后一颗。
        [misere] 如果只剩一个大堆，对方就留下奇数个单颗堆。在那之前，对方会让各组重新成对。
    }

why-unpaired = 把每堆从大到小分成 8、4、2、1 颗这样的组：{ $sizes } 颗的组落单了。从含有最大落单组的一堆里取，就能让各组都成对。
why-size = { $size }

why-needs-no-groups = 要和其余各堆配成对，{ $heap } 堆一组也不用留，所以取 { $amount } 颗。
why-needs-one-group = 要和其余各堆配成对，{ $heap } 堆只需留下 { $size } 颗，所以取 { $amount } 颗。
why-needs-groups = 要和其余各堆配成对，{ $heap } 堆需留下 { $sum } 颗，所以取 { $amount } 颗。
why-until-the-endgame = 在“取完者负”中，配对只做到剩一个大堆为止，然后要留下奇数个单颗堆。

why-no-shortcut = “取完者负”加上指定可取颗数时没有捷径，只能把每个更小的局面都试一遍。
why-work-up =
    { $ending ->
       *[normal] 从终局倒推：那时无法再取的一方输。只要有一种取法能留下必败局面，就是必胜局面；如果每种取法都留下必胜局面，就是必败局面。
        [misere] 从终局倒推：那时无法再取的一方赢。其他局面中，只要有一种取法能留下必败局面，就是必胜局面；如果每种取法都留下必胜局面，就是必败局面。
    }
why-lost-heaps = 一堆不超过 { $size } 颗时，必败局面是 { $sizes } 颗。
why-leaves-lost =
    { $heap ->
        [only] 取 { $amount } 颗后剩下 { $position }，是必败局面。
       *[other] 从 { $heap } 堆取 { $amount } 颗后剩下 { $position }，是必败局面。
    }
why-all-leave-won = 现在不管怎么取，留下的都是必胜局面。

why-values = 指定可取颗数时，一堆要看它的“值”，而不是颗数。无法再取的堆，值是 0。其他的堆，先看取一步后能得到哪些值，从 0 数起，第一个得不到的就是它的值。颗数和值不同时，表中写作“颗数 → 值”。
why-values-split = 把每个值从大到小分成 4、2、1 这样的组。
why-values-paired = 每一组都成对，而任何一步都会改变一个值，也就会拆散一对。
why-values-unpaired = 有的组落单了。从 { $heap } 堆取 { $amount } 颗后剩 { $size } 颗，它的值是 { $value }，这样各组就都成对了。

groups-heading = 各堆的分组
groups-caption = 二进制里，有这一组写 1，没有写 0。把落单各组的大小加起来，就是尼姆和。
groups-caption-endgame = 各堆的分组。这个残局的胜负不看是否成对。
groups-heap = 堆
groups-size = { $size } 颗
groups-binary = 二进制
groups-nim-sum = 尼姆和 { $sum }
groups-odd = 落单
groups-paired = 成对

drawn-groups-now = 现在
drawn-groups-now-paired = 轮到你时已全部成对，怎么取都会拆散一对
drawn-groups-then = 取后
drawn-groups-paired = { $size } 成对
drawn-groups-odd = { $size } 落单
drawn-groups-heap = { $heap } 堆是 { $sum }。
drawn-groups-some-odd = 落单的：{ $sizes } 颗的组。
drawn-groups-all-paired = 每一组都成对。
drawn-groups-stone = 从 { $heap } 堆取 { $amount } 颗，剩下 { $sum }。{ $verdict }
