{{ config(unique_key='status', incremental_strategy='delete+insert') }}

select status, count(*) as trips from {{ source('app', 'trips') }} group by 1
