{{ config(materialized='incremental') }}
select
    id,
    {{ dbt.any_value('v') }} as any_v,
    {{ dbt.listagg('v', "'+'", 'order by v desc') }} as listed,
    {{ dbt.listagg('v', "'+'", 'order by v', 1) }} as first_listed,
    {{ dbt.cast_bool_to_text(dbt.bool_or("v = 'b'")) }} as has_b,
    {{ dbt.concat(['min(v)', "'!'"]) }} as joined,
    {{ dbt.hash('id') }} as hashed,
    {{ dbt.length('min(v)') }}::bigint as size,
    {{ dbt.position("'b'", 'min(v)') }}::bigint as b_at,
    {{ dbt.replace('min(v)', "'-'", "''") }} as replaced,
    {{ dbt.right('min(v)', 3) }} as tail,
    {{ dbt.split_part('min(v)', "'-'", 2) }} as second_part,
    {{ dbt.split_part('min(v)', "'-'", -1) }} as last_part,
    {{ dbt.string_literal(dbt.escape_single_quotes("it's")) }} as quoted,
    {{ dbt.safe_cast("'12'", dbt.type_bigint()) }} as whole,
    {{ dbt.cast('id', dbt.type_float()) }} as approximate,
    {{ dbt.cast('id', dbt.type_numeric()) }} as exact
from {{ source('raw', 'arrivals') }}
group by id
