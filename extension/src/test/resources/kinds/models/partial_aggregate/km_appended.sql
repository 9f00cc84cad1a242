{{ config(incremental_strategy='append') }}

select vehicle, sum(km) as km, max(synced_at) as synced_at from {{ source('app', 'pings') }}
where {{ since_last('synced_at') }}
group by 1
