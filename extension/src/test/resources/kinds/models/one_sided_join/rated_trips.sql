{{ config(unique_key='trip_id', incremental_strategy='merge') }}

select * from {{ ref('stg_rated_trips') }} where {{ since_last('synced_at') }}
