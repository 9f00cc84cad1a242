{{ config(unique_key=['id', 'status']) }}

select id, status, loaded from {{ ref('stg_trips') }} where {{ since_last('loaded') }}
