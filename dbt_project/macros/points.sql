{# The signs of seeds/point_signs.csv that a passage's wording shows. DuckDB compiles a pattern once only if it is constant. #}
{% macro signs_in_wording(passage, only=none) -%}
    {%- set patterns = {
        'says_what_it_does': [
            '\\b(?:we|paper|work|study|authors?) (?:\\w+ )?(?:propose|present|introduce|develop|design)s?\\b',
            '\\b(?:proposes|presents|introduces|release[sd]|launche[sd]|enables|achieves|reduces|cuts|replaces|uses)\\b',
            '^an? [\\w -]{3,80} (?:that|for|to) ',
            '^[a-z]+[^si]s (?:an? |the |\\d)|^[a-z]+(?:ates|izes|ises|ifies) ',
            '提出|发布|推出|引入|实现|通过|利用|采用',
        ],
        'gives_a_result': ['\\d ?(?:%|×|倍|x\\b)'],
        'first_person': ['\\b(?:we|our)\\b', '我们'],
        'long': ['^.{281}', '(?:\\p{Han}\\P{Han}*){101}'],
        'chatter': [
            '(?:^|[.?!] )(?:wait|oh|hmm|okay|ok|let me|let.s)\\b',
            '[?？]$',
            '^(?:哦|嗯|对[，,]|不对|等下|然后|理由是)|[。，](?:哦|不对|等下)',
        ],
        'leans_on_context': [
            '\\b(?:this|these|such) (?:[a-z]+-[a-z]+ (?:[a-z]+ )?)?'
            ~ '(?:assumption|limitation|constraint|challenge|gap|mismatch|observation|problem|issue|insight)s?\\b',
            '\\bthat (?:assumption|limitation|observation)\\b',
            '^(?:also|furthermore|moreover|specifically|notably|additionally|finally|then|but|yet|and|they|its?)\\b',
            '^(?:此外|同时|并且|但是?|其中)',
        ],
        'background': [
            '^(?:existing|prior|previous|current|recent|modern|traditional|conventional|most|many|however)\\b',
            '\\b(?:bottleneck(?:s|ed)?|suffers?|(?:is|are) increasingly|remains? (?:a )?challeng)',
            '\\b(?:grows?|scales?) (?:linearly|quadratically|prohibitively)\\b',
            '\\b(?:and|but|causing|yet) (?:existing|standard|prior|current) |; existing ',
            '^(?:[\\w-]+ ){1,3}(?:methods|approaches) |\\bare (?:common|widely|popular)\\b',
            '^(?:现有|现代|传统|当前|然而|随着)|瓶颈|面临',
        ],
        'reception': ['\\b(?:community|comments?|commenters|upvotes|stars|today|trending|milestone)\\b', '社区|评论|热榜|今日|星标|受到.{0,16}(?:关注|反馈)'],
        'cut_off': ['[…:：,，]$', '\\.\\.\\.$', '[(（][^)）]*$'],
        'byline_or_count': ['^[(（\\[？，]', '^[\\d,.]+ ?[(（]', '(?:^|[ ，])(?:authors?|作者) ?[:：]|^链接|，链接，', '⭐'],
    } -%}
    [
        {%- for sign, alternatives in patterns.items() if only is none or sign in only %}
        case when regexp_matches({{ passage }}, '{{ alternatives | join("|") }}', 'i') then '{{ sign }}' end,
        {%- endfor %}
    ]
{%- endmacro %}

{# "To address this, we propose" has nothing to refer to beside a title. #}
{% macro without_lead_in(passage) -%}
    regexp_replace(
        {{ passage }},
        '^(?:(?:thus, )?in this \w+|here|specifically|concretely|to this end|(?:to \w+(?: \w+){0,3}|\w+ (?:on|by)) th(?:is|ese)\b[\w -]{0,32}), |^(?:为此|因此)[，,]?',
        '',
        'i'
    )
{%- endmacro %}

{% macro sentences_of(text) -%}
    string_split(
        trim(regexp_replace({{ text }}, '((?:\w{3}|[%)×$])[.!?]) +([A-Z])|([。！？][”）]?) *', '\1\3' || chr(10) || '\2', 'g'), chr(10)),
        chr(10)
    )
{%- endmacro %}
