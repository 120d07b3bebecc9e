-- One row, with a column for each number. A view cannot find the names by itself.
with numbers as (
    select
        name,
        value
    from {{ ref('placement_weights') }}
)

select * from numbers
pivot (
    min(value) for name in (
        'core_relevance', 'adjacent_relevance', 'trace_relevance', 'scattered_parts_share', 'body_pull_share',
        'filed_relevance', 'filed_pull', 'filed_elsewhere_relevance', 'reviewer_pull', 'further_axis_pull',
        'most_axes', 'days_on_one_entry', 'days_per_further_entry', 'near_miss_relevance', 'most_near_misses',
        'sure_relevance', 'sure_pull', 'heading_weight', 'reviewer_weight', 'enough_examples', 'guess_weight',
        'guess_from_score', 'guess_sure_score', 'guess_axis_lead', 'imagined_examples', 'imagined_others',
        'doubted_uses', 'doubted_share', 'generic_share', 'frequent_titles', 'absence_share', 'most_missed_uses',
        'least_word_weight', 'bar_base', 'bar_per_rarity', 'least_bar', 'bar_share_of_typical', 'typical_words',
        'length_cushion', 'words_share_with_encoder', 'encoder_evidence', 'encoder_axis_weight', 'trace_score',
        'related_share', 'claimed_share', 'learned_share_beside_terms', 'terms_share_in_score', 'relevance_per_score',
        'most_learned_relevance', 'learned_pull', 'frequency_power', 'purity_power', 'generic_axis_share',
        'size_power', 'corrected_chance', 'corrected_likeness', 'like_moved_pull', 'section_share',
        'section_likeness', 'neighbour_words', 'neighbour_closeness'
    )
)
