{{ weekly_trends("date_trunc('week', day)::date", "date 'infinity'") }}
