"""What only the page says: its controls, and what its terms mean."""

PHRASES = {
    "find": ("Find in this brief", "在简报中查找"),
    "filters": ("Filters", "筛选"),
    "reset": ("Reset", "重置"),
    "topic": ("Topic", "主题"),
    "axis": ("Axis", "子轴"),
    "status": ("Status", "状态"),
    "tier": ("Tier", "可信度"),
    "showing": ("Showing {shown} of {n}", "显示 {shown} 条，共 {n} 条"),
    "no_match": ("No item matches these filters.", "没有符合筛选条件的条目。"),
    "evidence": ("Evidence", "依据"),
    "quotes": ("Quotes", "摘录"),
    "count": ("Sources", "来源"),
    "stands_in": ("stands in for a source, as no note reports it first-hand", "没有笔记独立报道，以此充当来源"),
    "more_uncounted": ("and {n} more that do not count", "另有 {n} 处提及，均不计为来源"),
    "placed": ("Axes", "子轴"),
    "ranked": ("Rank", "排名"),
    "goes_under": ("Belongs under: ", "应归入："),
    "beside": ("Beside: ", "相邻条目："),
    "key": ("Key", "标识"),
    "trend_note": (
        "Weeks end on these days. The change is from the week before.",
        "各周截至所列日期，变化为与前一周之差。",
    ),
    "trend_note_topics": ("Here an item counts in each of its topics.", "属于多个主题的条目在此分别计入。"),
    "grew_most": ("Grew most: {axis} ({change})", "增长最多：{axis}（{change}）"),
    "none_grew": ("No axis grew in the last week.", "最近一周没有子轴增长。"),
    "change": ("Change", "变化"),
    "glossary": ("What the terms mean", "术语说明"),
    "term_net_new": (
        "First reported in this window, on the topic, and not yet in the living document.",
        "本窗口内首次出现、切合主题，且活文档尚未收录。",
    ),
    "term_adjacent": (
        "New, but it only touches the topic. It is never counted as net new.",
        "新出现，但只与主题沾边，不计入净增。",
    ),
    "term_carried": (
        "Reported before this window and again in it, and still not in the living document.",
        "此前已出现、本窗口再次提及，活文档仍未收录。",
    ),
    "term_anchored": (
        "The living document held it before the notes of this window reported it.",
        "本窗口的笔记提到它之前，活文档就已收录。",
    ),
    "backlog_name": ("Backlog", "积压"),
    "term_backlog_name": (
        "Items that were first reported before this window, and that the living document does not hold even now.",
        "本窗口之前就已出现、活文档至今仍未收录的条目。",
    ),
    "term_living": (
        "The team's standing summary of a topic, which tonight's edits bring up to date.",
        "团队对某个主题持续维护的综述，今晚的修改即针对它。",
    ),
    "term_axis": (
        "A subdivision of a topic. An item can have up to three: it is counted on its first, and the filter finds all.",
        "主题下的分支。一个条目最多属于三个子轴：计数只按第一个，筛选则对每个都生效。",
    ),
    "term_count": (
        "The authors who reported an item independently. Copies, digests, cards and repeats add none.",
        "独立报道该条目的作者数。抄录、汇总简报、卡片和重复提及都不增加来源。",
    ),
    "term_tier": (
        "How far to trust an item. It rises with sources, and with what they link to: peer-reviewed work counts most,"
        " then a preprint or an official page, then the press. A forum is no outside source.",
        "条目可以相信到什么程度。来源越多、所引证据越硬则越高：同行评审最强，其次是预印本和官方页面，再次是媒体。"
        "论坛不算外部来源。",
    ),
    "term_near_misses": (
        "Items that spoke of the topic, but too little to be listed. A reviewer can keep one.",
        "与主题有关但不足以入选的条目，审阅者可以将其保留。",
    ),
}
