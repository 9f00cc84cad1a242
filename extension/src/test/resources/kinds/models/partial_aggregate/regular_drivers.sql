{{ config(unique_key='driver_id') }}

select driver_id, max(synced_at) as synced_at from {{ source('app', 'trips') }}
where {{ since_last('synced_at') }}
group by 1 having count(*) >= 2
