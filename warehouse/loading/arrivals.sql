-- When each entry of the files just loaded (those from file id $first on) first arrived.
--
-- An entry keeps its first arrival through an edit of its text or its link, a rename, and a new reading of its file.
-- An entry that is none of these arrives with this load, $arrival.
--
-- This is no dbt model, because it compares one load with the history as it stood just before, and its result goes
-- into that history in the same transaction. A model has to give the same rows however often it is run.
create or replace temp table arrived as
with subjects as (
    select entry_id, min(identifier) as identifier
    from raw.links
    where file_id >= $first and role = 'subject'
    group by all
),

loaded as (
    select
        entry_id,
        path,
        digest as file_digest,
        coalesce(identifier, lower(title), '') as subject,
        left(md5(concat(title, body)), 16) as entry_digest
    from raw.entries
    inner join raw.files using (file_id)
    left join subjects using (entry_id)
    where file_id >= $first and kind in ('note', 'candidates', 'card')
),

-- The text was edited.
same_subject as (
    select path, subject, min(arrival) as arrival
    from history.arrivals
    semi join loaded using (path)
    group by all
),

-- The link was edited.
same_text as (
    select path, entry_digest, min(arrival) as arrival
    from history.arrivals
    semi join loaded using (path)
    anti join loaded using (path, subject)
    where entry_digest != left(md5(''), 16)
    group by all
),

gone as (
    select * from history.arrivals
    where path not in (select path from raw.files)
),

-- The file was renamed.
moved as (
    select subject, entry_digest, min(arrival) as arrival
    from gone
    group by all
),

-- It was renamed and edited since the last load, at which it still had its old name.
moved_and_edited as (
    select subject, min(arrival) as arrival
    from gone
    semi join history.file_arrivals using (path)
    group by all
),

-- The file is as it was, and a new release or rule reads it differently.
same_bytes as (
    select path, file_digest, max(arrival) as arrival
    from history.arrivals
    semi join loaded using (path)
    group by all
)

select
    loaded.*,
    coalesce(
        same_subject.arrival, same_text.arrival, moved.arrival, moved_and_edited.arrival, same_bytes.arrival, $arrival
    ) as arrival
from loaded
left join same_subject using (path, subject)
left join same_text using (path, entry_digest)
left join moved_and_edited using (subject)
left join same_bytes using (path, file_digest)
left join moved using (subject, entry_digest)
