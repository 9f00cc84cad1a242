{{ config(unique_key='fare_key', incremental_strategy='merge') }}

select driver_id || '-' || status as fare_key, sum(fare) as fares from {{ source('app', 'trips') }} group by 1
