{{ config(unique_key='vehicle') }}

select vehicle, seen_at, synced_at from {{ source('app', 'pings') }}
where {{ since_last('synced_at') }}
qualify row_number() over (partition by vehicle order by seen_at) = 1
