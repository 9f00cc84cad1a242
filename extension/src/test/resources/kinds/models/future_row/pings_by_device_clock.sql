{{ config(incremental_strategy='append') }}

select vehicle, km, seen_at from {{ source('app', 'pings') }}
where {{ since_last('seen_at') }}
