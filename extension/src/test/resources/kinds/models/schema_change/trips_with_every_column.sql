{{ config(unique_key='trip_id', on_schema_change='append_new_columns') }}

select * from {{ source('app', 'trips') }} where {{ since_last('synced_at') }}
